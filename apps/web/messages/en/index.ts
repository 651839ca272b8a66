import common from "./common.json";

/** One namespace for each feature. */
export const messages = {
  common,
};
