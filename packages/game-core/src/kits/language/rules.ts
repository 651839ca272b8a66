import type { Activity } from "../../engine/activity";
import { type ConceptContent, loadContent } from "./content";
import type { ConceptEvent } from "./event-schema";
import type { ConceptInput } from "./input-schema";
import { topLevel } from "./levels";
import { advance, type ConceptProgress, INITIAL_PROGRESS } from "./progress";
import { exclude } from "./settings";
import type { ConceptSettings } from "./settings-schema";
import { type ConceptState, start } from "./state";
import { nextDeadline, step } from "./step";
import { type ConceptSummary, summarise } from "./summary";
import { supervision } from "./supervision";
import { type ConceptView, view } from "./view";

export interface LanguageGame {
  settings: ConceptSettings;
  content: ConceptContent;
  progress: ConceptProgress;
  state: ConceptState;
  input: ConceptInput;
  event: ConceptEvent;
  view: ConceptView;
  summary: ConceptSummary;
}

/** The rules of any activity that is made of templates. */
export const languageRules = (
  identity: Pick<Activity, "key" | "rulesVersion">,
): Activity<LanguageGame> => ({
  ...identity,
  initialProgress: INITIAL_PROGRESS,
  exclude,
  loadContent,
  topLevel,
  start,
  step,
  nextDeadline,
  view,
  supervision,
  summarise,
  advance,
});
