import common from "./common.json";

/** The `club` namespace. Only the Club's pages are sent it, and they are sent no other. */
export const club = {
  common,
};
