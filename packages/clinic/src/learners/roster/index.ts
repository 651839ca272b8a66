export { columnName } from "./columns";
export { importRoster, previewRoster, type RosterImport, type RosterPreview } from "./import";
export { closestLanguage } from "./languages";
export { describeQuestion, type RosterQuestion } from "./questions";
export { type Roster, readRoster } from "./read-roster";
