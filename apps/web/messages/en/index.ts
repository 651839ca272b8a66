import common from "./common.json";
import history from "./history.json";
import live from "./live.json";
import results from "./results.json";
import setup from "./setup.json";
import shell from "./shell.json";
import signIn from "./sign-in.json";
import today from "./today.json";
import trials from "./trials.json";

/** One namespace for each feature. */
export const messages = {
  common,
  setup,
  shell,
  signIn,
  history,
  live,
  results,
  today,
  trials,
};
