import type { Activity } from "../../engine/activity";
import { type ConceptContent, loadContent } from "./content";
import type { ConceptEvent, ConceptInput, ConceptSettings } from "./schemas";
import { type ConceptState, start } from "./state";
import { nextDeadline, step, supervision } from "./step";
import {
  advance,
  type ConceptProgress,
  type ConceptSummary,
  INITIAL_PROGRESS,
  summarise,
} from "./summary";
import { topLevel } from "./teaching";
import { templateOf } from "./templates";
import { type ConceptView, view } from "./view";

export function defaultSettings(template: string, targets: readonly string[]): ConceptSettings {
  const { name, trials } = templateOf({ template });
  return {
    targets: [...targets],
    template: name,
    trials,
    fieldSize: null,
    responseWindowMs: null,
    instructionForm: "spoken",
    prompts: ["visual_cue", "gesture", "full_model"],
    identicalMatch: false,
    excluded: [],
  };
}

const exclude = (settings: ConceptSettings, excluded: readonly string[]) => ({
  ...settings,
  targets: settings.targets.filter((key) => !excluded.includes(key)),
  excluded: [...excluded],
});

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
  hazard: null,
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
