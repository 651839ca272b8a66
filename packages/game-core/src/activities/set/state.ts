import type { PromptLevel, ResponseMode } from "../../engine/play/responses";
import type { StopReason } from "../../engine/vocabulary";
import type { Opponent, Plan } from "../../kits/cards/match/rules";
import { NEW_CLOCK, type PlayClock } from "../../kits/cards/match/state";
import { type Footing, onRung } from "./ladder";
import { type Deal, type Dealer, FRESH_DEALER } from "./puzzle";
import type { SetSettings } from "./schemas";
import type { SetProgress } from "./summary";

export interface Trial {
  readonly deal: Deal;
  readonly rung: number;
  readonly board: number;
  readonly attempt: number;
  readonly hints: number;
  /** Given by a person, where a hint is given by the screen. */
  readonly prompt: PromptLevel;
  /** The learner has seen the set, after a claim that was then taken back. */
  readonly revealed: boolean;
}

export interface Searching {
  readonly name: "searching";
  readonly since: number;
  readonly trial: Trial;
  readonly selected: readonly number[];
  /** How the learner answered, once a supporter has entered any of the selected cards. */
  readonly observedAs: ResponseMode | null;
  readonly newHints: number;
  readonly hintOffered: boolean;
  readonly plan: Plan | null;
}

/** `shown` is the answer after the last attempt, `taken` is the opponent's set, and `noted` tells nothing. */
export type Verdict = "right" | "wrong" | "shown" | "taken" | "noted";

export interface Feedback {
  readonly name: "feedback";
  readonly since: number;
  readonly trial: Trial;
  readonly verdict: Verdict;
  readonly slots: readonly number[];
}

/** `since` is on the play clock. */
export type Phase =
  | { readonly name: "ready" }
  | Searching
  | Feedback
  | { readonly name: "locked_out"; readonly since: number; readonly trial: Trial }
  | { readonly name: "ended"; readonly reason: StopReason };

/** A claim that a person entered, with what it takes to put things back as they were. */
export interface Undoable {
  readonly presentation: number;
  readonly search: Searching;
  readonly claimedAt: number;
  readonly before: Pick<
    SetState,
    "footing" | "boardsDealt" | "boardsDone" | "found" | "wrongClaims"
  >;
}

export interface SetState {
  readonly settings: SetSettings;
  readonly random: number;
  readonly dealer: Dealer;
  readonly footing: Footing;
  readonly mode: ResponseMode;
  readonly clock: PlayClock;
  readonly paused: boolean;
  readonly phase: Phase;
  /** Counts every chance to choose, retries included. */
  readonly presentation: number;
  readonly boardsDealt: number;
  readonly boardsDone: number;
  readonly found: number;
  readonly wrongClaims: number;
  readonly opponentSets: number;
  /** Until the next claim or change of rung by hand. */
  readonly undoable: Undoable | null;
}

export const opponentIn = ({ opponent, pace }: SetSettings): Opponent | null =>
  opponent && { tier: opponent, pace };

export const clampRung = ({ highestRung }: SetSettings, rung: number) =>
  Math.max(1, Math.min(highestRung, rung));

/** An opponent's claim would show the answer, and a penalty would tell of an error. */
const UNAIDED = { adapts: false, hints: "off", opponent: null, penalty: "none" } as const;

export function start(from: {
  seed: number;
  settings: SetSettings;
  progress: SetProgress;
}): SetState {
  const { seed, progress } = from;
  const { goal, startingRung } = from.settings;
  const settings = goal?.assessment ? { ...from.settings, ...UNAIDED } : from.settings;
  const rung = clampRung(
    settings,
    goal?.assessment ? goal.level : (progress.level ?? startingRung),
  );
  return {
    settings,
    random: seed,
    dealer: FRESH_DEALER,
    footing: progress.footing?.rung === rung ? progress.footing : onRung(rung),
    mode: "touch",
    clock: NEW_CLOCK,
    paused: false,
    phase: { name: "ready" },
    presentation: 0,
    boardsDealt: 0,
    boardsDone: 0,
    found: 0,
    wrongClaims: 0,
    opponentSets: 0,
    undoable: null,
  };
}

export const HINTS_A_BOARD = 2;

export const mayHint = ({ settings }: SetState, { hints }: Trial) =>
  settings.hints !== "off" && hints < HINTS_A_BOARD;

export const withHint = (phase: Searching): Searching => ({
  ...phase,
  trial: { ...phase.trial, hints: phase.trial.hints + 1 },
  newHints: phase.newHints + 1,
});

export const withPrompt = (phase: Searching, prompt: PromptLevel): Searching => ({
  ...phase,
  trial: { ...phase.trial, prompt },
});

/**
 * One card of the set, then a second. When only the third is wanted, pointing at it gives it away,
 * so the first hint rules some wrong cards out instead.
 */
export function hintsShown({ deal, hints }: Trial) {
  const pointedAt = deal.given.length > 0 ? Math.max(0, hints - 1) : hints;
  return { hinted: deal.answer.slice(0, pointedAt), ruledOut: hints > 0 ? deal.decoys : [] };
}
