export type { Brief, Exemplar, Game, Picture } from "./brief-schema";
export {
  companionsOf,
  exemplarsIn,
  findGame,
  ownPhotoKey,
  picturesOf,
  stepsWithout,
  withoutConcepts,
} from "./briefs";
export { briefIn, type ConceptContent, gapsIn, picturesIn, stringsIn } from "./content";
export type { ConceptEvent, StopEvent, TrialEvent } from "./event-schema";
export {
  CATEGORY_TAG,
  categoriesOver,
  excludedAmong,
  isExcluded,
  showsExcluded,
} from "./exclusions";
export type { ConceptInput } from "./input-schema";
export { type Level, levelsOf, teaches, topLevel } from "./levels";
export { canShowNode, showsNode } from "./nodes";
export * from "./outcome";
export type { ConceptProgress } from "./progress";
export type { Responding, Sides } from "./responding";
export { type Concepts, concepts } from "./rules";
export { defaultSettings } from "./settings";
export { SETTINGS_LIMITS } from "./settings-limits";
export type { ConceptSettings } from "./settings-schema";
export { conceptStringKeys, FEEDBACK_KEYS, stringKey } from "./string-keys";
export {
  type ConceptSummary,
  type Opportunities,
  type Probe,
  standing,
  type TeachingBlock,
} from "./summary";
export * from "./tally";
export type { CardView, ConceptView, Cue, Feedback, TrialView } from "./view";
export * from "./vocabulary";
