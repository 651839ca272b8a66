export { archiveLearners } from "./archive";
export {
  listColleagues,
  readCareTeam,
  removeFromCareTeam,
  shareLearners,
  transferLearners,
} from "./care-teams";
export * from "./caseload";
export * from "./learner-groups";
export { addLearner, editLearner, readLearner } from "./learners";
export { columnName } from "./roster/columns";
export {
  importRoster,
  previewRoster,
  type RosterImport,
  type RosterPreview,
} from "./roster/import";
export { closestLanguage } from "./roster/languages";
export { describeQuestion, type RosterQuestion } from "./roster/questions";
export { type Roster, readRoster } from "./roster/read-roster";
export { findSimilarLearners } from "./similar";
export { readToday } from "./today/today";
