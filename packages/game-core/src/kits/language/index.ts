export type { Brief, Exemplar, Game, Picture } from "./brief-schema";
export {
  briefIn,
  companionsOf,
  exemplarsIn,
  FEEDBACK_KEYS,
  findGame,
  ownPhotoKey,
  picturesIn,
  picturesOf,
  stepsWithout,
  stringKey,
  stringsIn,
  withoutConcepts,
} from "./briefs";
export { type ConceptContent, conceptStringKeys, gapsIn, loadContent } from "./content";
export type { ConceptEvent, StopEvent, TrialEvent } from "./event-schema";
export {
  CATEGORY_TAG,
  categoriesOver,
  excludedAmong,
  isExcluded,
  showsExcluded,
} from "./exclusions";
export type { ConceptInput } from "./input-schema";
export { levelsOf, topLevel } from "./levels";
export * from "./outcome";
export type { ConceptProgress } from "./progress";
export type { Responding, Sides } from "./responding";
export { type LanguageGame, languageRules } from "./rules";
export { defaultSettings } from "./settings";
export type { ConceptSettings } from "./settings-schema";
export {
  type ConceptSummary,
  type Opportunities,
  type Probe,
  standing,
  type TeachingBlock,
} from "./summary";
export * from "./tally";
export type { Level, Scoring, Template } from "./template";
export * from "./templates";
export { TEMPLATES } from "./templates/list";
export type { CardView, ConceptView, Cue, Feedback, TrialView } from "./view";
export * from "./vocabulary";
