import { isAssessment, riseLimit } from "../../engine/play/goal-play";
import { type PromptLevel, promptsAbove } from "../../engine/play/responses";
import { guaranteed } from "../../engine/result";
import type { ConceptSettings } from "./schemas";
import type { Level } from "./template";
import { teaches, templateOf } from "./templates";
import { SCREEN_PROMPTS, type ScreenPrompt } from "./vocabulary";

export const topLevel = (settings: Pick<ConceptSettings, "template">) =>
  teaches(settings) ? templateOf(settings).ladder.length : null;

export function clampLevel(settings: ConceptSettings, wanted: number): number {
  return Math.max(1, Math.min(wanted, topLevel(settings) ?? wanted));
}

export function levelsOf(settings: Pick<ConceptSettings, "template" | "fieldSize">): Level[] {
  return templateOf(settings).ladder.map((step) => ({
    ...step,
    fieldSize: settings.fieldSize ?? step.fieldSize,
  }));
}

export function levelAt(settings: ConceptSettings, difficulty: number): Level {
  const index = teaches(settings) ? difficulty - 1 : 0;
  return guaranteed(levelsOf(settings)[index], `level ${difficulty}`);
}

const STREAK_TO_RISE = 3;
const EXEMPLARS_TO_RISE = 2;
const MISSES_TO_FALL = 2;

export interface Adaptation {
  readonly level: number;
  /** The target pictures of the current run of independent, right first attempts. */
  readonly streak: readonly string[];
  readonly misses: number;
}

interface FirstAttempt {
  readonly exemplar: string;
  readonly right: boolean;
  readonly independent: boolean;
}

export const atLevel = (level: number): Adaptation => ({ level, streak: [], misses: 0 });

/** With one card nothing can be got wrong, so errorless play says nothing about the level. */
export const adapts = (settings: ConceptSettings) =>
  teaches(settings) && settings.fieldSize !== 1 && !isAssessment(settings);

export function shift(settings: ConceptSettings, from: Adaptation, by: number): Adaptation {
  return adapts(settings) ? atLevel(clampLevel(settings, from.level + by)) : from;
}

/** A miss is a wrong card or no response. A prompted success breaks both runs, and so holds. */
export function adapt(settings: ConceptSettings, from: Adaptation, attempt: FirstAttempt) {
  if (!adapts(settings)) return from;
  if (!attempt.right) {
    const misses = from.misses + 1;
    return misses >= MISSES_TO_FALL ? shift(settings, from, -1) : { ...from, streak: [], misses };
  }
  if (!attempt.independent) return atLevel(from.level);

  const streak = [...from.streak, attempt.exemplar].slice(-STREAK_TO_RISE);
  const rises = streak.length === STREAK_TO_RISE && new Set(streak).size >= EXEMPLARS_TO_RISE;
  return rises && from.level < riseLimit(settings)
    ? shift(settings, from, 1)
    : { ...from, streak, misses: 0 };
}

export interface Prompting {
  /** What the screen is showing. */
  readonly cue: ScreenPrompt | null;
  /** What the supporter says that they gave. */
  readonly supporterPrompt: PromptLevel;
}

export const UNPROMPTED: Prompting = { cue: null, supporterPrompt: "independent" };

/** A response is recorded with the most support that it had, from screen or supporter. */
export function promptLevel({ cue, supporterPrompt }: Prompting): PromptLevel {
  return cue && promptsAbove(supporterPrompt).includes(cue) ? cue : supporterPrompt;
}

/** The least intrusive of the assignment's prompts that adds support, if any is left. */
export function nextCue(settings: ConceptSettings, given: Prompting): ScreenPrompt | undefined {
  if (!teaches(settings) || isAssessment(settings)) return undefined;
  const stronger = promptsAbove(promptLevel(given));
  return SCREEN_PROMPTS.find((one) => settings.prompts.includes(one) && stronger.includes(one));
}
