import common from "./common.json";
import history from "./history.json";
import live from "./live.json";
import results from "./results.json";
import today from "./today.json";
import trials from "./trials.json";

/** One namespace for each feature. */
export const messages = {
  common,
  history,
  live,
  results,
  today,
  trials,
};
