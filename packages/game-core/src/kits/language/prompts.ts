import { isAssessment } from "../../engine/play/goal-play";
import { PROMPT_LEVELS, type PromptLevel } from "../../engine/play/responses";
import type { ConceptSettings } from "./settings-schema";
import { teaches } from "./templates";
import { SCREEN_PROMPTS, type ScreenPrompt } from "./vocabulary";

export interface Prompting {
  /** What the screen is showing. */
  readonly cue: ScreenPrompt | null;
  /** What the supporter says that they gave. */
  readonly supporterPrompt: PromptLevel;
}

export const UNPROMPTED: Prompting = { cue: null, supporterPrompt: "independent" };

const strength = (level: PromptLevel) => PROMPT_LEVELS.indexOf(level);

/** A response is recorded with the most support that it had, from screen or supporter. */
export function promptLevel({ cue, supporterPrompt }: Prompting): PromptLevel {
  return cue && strength(cue) > strength(supporterPrompt) ? cue : supporterPrompt;
}

/** The least intrusive of the assignment's prompts that adds support, if any is left. */
export function nextCue(settings: ConceptSettings, given: Prompting): ScreenPrompt | undefined {
  if (!teaches(settings) || isAssessment(settings)) return undefined;
  return SCREEN_PROMPTS.find(
    (prompt) =>
      settings.prompts.includes(prompt) && strength(prompt) > strength(promptLevel(given)),
  );
}
