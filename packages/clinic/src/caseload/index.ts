export {
  listColleagues,
  readCareTeam,
  removeFromCareTeam,
  shareLearners,
  transferLearners,
} from "./care-teams";
export * from "./caseload";
export * from "./learner-groups";
export * from "./learners";
export { closestLanguage } from "./roster/cells";
export { columnName } from "./roster/columns";
export * from "./roster/import";
export * from "./roster/read-roster";
export { readToday } from "./today/today";
