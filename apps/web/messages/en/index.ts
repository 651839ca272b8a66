import account from "./account.json";
import adherence from "./adherence.json";
import admin from "./admin.json";
import audit from "./audit.json";
import backups from "./backups.json";
import caseload from "./caseload.json";
import common from "./common.json";
import conflicts from "./conflicts.json";
import content from "./content.json";
import evidence from "./evidence.json";
import exportsMessages from "./exports.json";
import goals from "./goals.json";
import groups from "./groups.json";
import history from "./history.json";
import learners from "./learners.json";
import links from "./links.json";
import live from "./live.json";
import needs from "./needs.json";
import notes from "./notes.json";
import outcomes from "./outcomes.json";
import ownContent from "./own-content.json";
import packs from "./packs.json";
import people from "./people.json";
import pictures from "./pictures.json";
import pilots from "./pilots.json";
import privacy from "./privacy.json";
import programs from "./programs.json";
import releases from "./releases.json";
import replay from "./replay.json";
import reports from "./reports.json";
import results from "./results.json";
import reviews from "./reviews.json";
import roster from "./roster.json";
import setup from "./setup.json";
import shell from "./shell.json";
import signIn from "./sign-in.json";
import studio from "./studio.json";
import templates from "./templates.json";
import today from "./today.json";

/** One namespace for each feature. */
export const staffMessages = {
  account,
  adherence,
  admin,
  audit,
  backups,
  common,
  templates,
  caseload,
  conflicts,
  content,
  goals,
  evidence,
  exports: exportsMessages,
  groups,
  history,
  learners,
  links,
  live,
  needs,
  packs,
  pictures,
  people,
  notes,
  outcomes,
  ownContent,
  privacy,
  programs,
  replay,
  reports,
  pilots,
  releases,
  results,
  reviews,
  roster,
  setup,
  shell,
  signIn,
  studio,
  today,
};
