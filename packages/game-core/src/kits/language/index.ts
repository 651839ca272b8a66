export type { Brief, Exemplar, Game, Picture } from "./brief-schema";
export {
  briefIn,
  CATEGORY_TAG,
  categoriesOver,
  companionsOf,
  excludedAmong,
  exemplarsIn,
  FEEDBACK_KEYS,
  findGame,
  isExcluded,
  ownPhotoKey,
  picturesIn,
  picturesOf,
  showsExcluded,
  stepsWithout,
  stringKey,
  stringsIn,
  thumbnailOf,
  withoutConcepts,
} from "./briefs";
export { type ConceptContent, conceptStringKeys, gapsIn, loadContent } from "./content";
export * from "./outcome";
export type { LanguageEvidence } from "./outcomes/evidence";
export { type Communication, communicationIn } from "./outcomes/exports";
export { blocksIn, isLearned, type LanguagePlay, masteryOf } from "./outcomes/mastery";
export { taskOf } from "./outcomes/measures";
export type { TeachingCondition } from "./outcomes/observe";
export { defaultSettings, type LanguageGame, languageRules } from "./rules";
export type { ConceptEvent, ConceptInput, ConceptSettings, StopEvent, TrialEvent } from "./schemas";
export type { ConceptProgress } from "./summary";
export * from "./summary";
export {
  type ConceptSummary,
  type Opportunities,
  type Probe,
  standing,
  type TeachingBlock,
} from "./summary";
export { levelsOf, topLevel } from "./teaching";
export type { Level, Scoring, Template } from "./template";
export * from "./templates";
export { TEMPLATES } from "./templates/list";
export type { CardView, ConceptView, Cue, Feedback, TrialView } from "./view";
export * from "./vocabulary";
