import type { ActivityEvent, StepOf } from "../../engine/activity";
import { isAssessment, riseLimit } from "../../engine/play/goal-play";
import type { StopReason } from "../../engine/vocabulary";
import type { Asking, GameTypes, MovementGame, Round } from "./game";
import type { Tracking } from "./schemas";
import type { PauseCause, Reach } from "./vocabulary";

/** A stopwatch on the monotonic clock. */
export interface Clock {
  readonly bankedMs: number;
  /** Null while it stands still. */
  readonly since: number | null;
}

export const readClock = ({ bankedMs, since }: Clock, at: number) =>
  bankedMs + (since === null ? 0 : Math.max(0, at - since));

export const stoppedAt = (bankedMs: number): Clock => ({ bankedMs, since: null });

/** When it will show `ms`, if it is running. */
export const timeOf = ({ bankedMs, since }: Clock, ms: number) =>
  since === null ? null : since + (ms - bankedMs);

/** In the order met. A pause leads back to the countdown. */
export type MovementPhase =
  | "new"
  | "space"
  | "adult"
  | "rating_before"
  | "set_up"
  | "countdown"
  | "round"
  | "paused"
  | "rating_after"
  | "ended";

/** Set-up calibrates for the level, so from then on a round keeps the plan that it has. */
export const isBeforeSetUp = (phase: MovementPhase) =>
  phase === "space" || phase === "adult" || phase === "rating_before";

export interface MovementState<G extends GameTypes = GameTypes> extends Round<G> {
  /** What a supervising clinician chose too late for this round. */
  readonly nextLevel: number | null;
  readonly phase: MovementPhase;
  /** Whether the round's clock has ever run. */
  readonly begun: boolean;
  readonly clock: Clock;
  /** Null while the countdown waits for the camera to find the player. */
  readonly countdownEnds: number | null;
  readonly lostAt: number | null;
  /** On the round's clock. */
  readonly movedMs: number;
  readonly pausedBy: PauseCause | null;
  readonly pauses: Readonly<Record<PauseCause, number>>;
  readonly tracking: Tracking;
  /** Why the round is over, kept while the player rates their dizziness. */
  readonly ending: StopReason | null;
  /** The player could not rate their dizziness, so the question is the adult's. */
  readonly askingAdult: boolean;
  /** While the adult is reporting a fall, with any stop that waits for them. */
  readonly incident: { readonly stop: StopReason | null } | null;
}

export type Change = StepOf<MovementState, ActivityEvent>;

export const quietly = (state: MovementState): Change => ({ state, events: [] });

export function andThen(first: Change, next: (state: MovementState) => Change): Change {
  const { state, events } = next(first.state);
  return { state, events: [...first.events, ...events] };
}

interface Opening extends Pick<GameTypes, "settings" | "progress"> {
  readonly playSessionId: string;
  readonly seed: number;
}

export function start(
  rules: MovementGame,
  { playSessionId, seed, settings, progress }: Opening,
): MovementState {
  const reached = Math.min(progress.level ?? settings.startLevel, settings.ceiling);
  // For safety, an assessment is never harder than the level that the learner has reached.
  const level = isAssessment(settings) ? Math.min(reached, riseLimit(settings)) : reached;
  return {
    settings,
    plan: rules.planAt(level, settings, playSessionId),
    nextLevel: null,
    phase: "new",
    input: null,
    game: rules.start(seed),
    begun: false,
    clock: stoppedAt(0),
    countdownEnds: null,
    lostAt: null,
    movedMs: 0,
    pausedBy: null,
    pauses: { asked: 0, away: 0, still: 0 },
    tracking: { frames: 0, tracked: 0, losses: 0, lostMs: 0 },
    ending: null,
    askingAdult: false,
    incident: null,
  };
}

type Shown = "phase" | "input" | "clock" | "countdownEnds" | "pausedBy" | "askingAdult";

export interface MovementView extends Asking, Pick<MovementState, Shown> {
  readonly level: number;
  /** Baseline or maintenance, which has no rewards. */
  readonly assessment: boolean;
  /** Null for a round that only the game ends. */
  readonly durationMs: number | null;
  readonly reach: Reach;
  readonly lost: boolean;
  /** The adult is reporting a fall. */
  readonly reporting: boolean;
}

/** There is no answer to hide, so a supervisor sees what the learner sees. */
export function view(rules: MovementGame, state: MovementState): MovementView {
  const { phase, plan, settings } = state;
  const own = rules.view(state);
  return {
    ...own,
    cue: phase === "round" ? own.cue : null,
    phase,
    level: plan.level,
    assessment: plan.assessment === true,
    durationMs: rules.durationOf(plan),
    reach: settings.reach,
    input: state.input,
    clock: state.clock,
    countdownEnds: state.countdownEnds,
    lost: state.lostAt !== null,
    pausedBy: state.pausedBy,
    askingAdult: state.askingAdult,
    reporting: state.incident !== null,
  };
}
