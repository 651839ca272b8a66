import adherence from "./adherence.json";
import assignConcepts from "./assign-concepts.json";
import common from "./common.json";
import content from "./content.json";
import history from "./history.json";
import learners from "./learners.json";
import links from "./links.json";
import live from "./live.json";
import needs from "./needs.json";
import programs from "./programs.json";
import results from "./results.json";
import setup from "./setup.json";
import shell from "./shell.json";
import signIn from "./sign-in.json";
import today from "./today.json";
import trials from "./trials.json";

/** One namespace for each feature. */
export const messages = {
  adherence,
  assignConcepts,
  common,
  content,
  history,
  learners,
  links,
  live,
  needs,
  programs,
  results,
  setup,
  shell,
  signIn,
  today,
  trials,
};
