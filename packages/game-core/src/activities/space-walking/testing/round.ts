import type { Input } from "../../../engine/activity";
import { perMinute } from "../../../engine/outcomes/observation";
import type { RecordedEvent } from "../../../engine/play/run";
import { startRun, stepRun } from "../../../engine/play/run";
import { simulatedPlaySessionId, simulatePlay } from "../../../engine/play/simulate";
import { guaranteed } from "../../../engine/result";
import { COUNTDOWN_MS } from "../../../kits/movement/round";
import type { MovementInput } from "../../../kits/movement/vocabulary";
import type { WalkSummary } from "../progress";
import { INITIAL_PROGRESS } from "../progress";
import { DEFAULT_WALK_SETTINGS, type SpaceWalking, spaceWalking } from "../rules";
import type { WalkProgress, WalkSettings } from "../schemas";
import { type Gait, simulatedWalker } from "../simulated-walker";

interface Options extends Partial<WalkSettings> {
  readonly seed?: number;
  readonly progress?: WalkProgress;
}

export const headerFor = ({ seed = 1, progress = INITIAL_PROGRESS, ...settings }: Options) => ({
  id: simulatedPlaySessionId(seed),
  seed,
  progress,
  settings: { ...DEFAULT_WALK_SETTINGS, ...settings },
  startedAt: "2026-01-05T09:00:00.000Z",
});

export const walk = (gait: Gait, options: Options = {}) => [
  ...simulatePlay(spaceWalking, headerFor(options), null, simulatedWalker(gait)),
];

/** A play session driven by hand. No tick comes unless a test sends one. */
export function openSitting(options: Options = {}) {
  let run = startRun(spaceWalking, headerFor(options), null);
  const events: RecordedEvent<SpaceWalking>[] = [];
  const view = () => spaceWalking.view(run.state, "learner");
  const cue = () => guaranteed(view().cue ?? undefined, "a cue");
  function send(at: number, input: Input<SpaceWalking>): void {
    const next = stepRun(spaceWalking, run, { ...input, at, wall: 0 });
    run = next.run;
    events.push(...next.events);
  }
  return {
    events,
    view,
    cue,
    send,
    state: () => run.state,
    summary: () => spaceWalking.summarise(events),
    deadline: () => spaceWalking.nextDeadline(run.state),
    /** Answers the cue, coming back at `at`. */
    move(at: number, by: Exclude<MovementInput, "supporter" | "pad"> = "camera"): void {
      const { movement } = cue();
      send(at - 100, { type: "out", movement, by });
      send(at, { type: "back", movement, by });
    },
  };
}

/** A sitting whose first tile lit at time zero. */
export function openRound(options: Options = {}, input: MovementInput = "camera") {
  const sitting = openSitting(options);
  const before = -COUNTDOWN_MS;
  for (const type of ["begin", "space_cleared", "adult_present"] as const) {
    sitting.send(before, { type });
  }
  sitting.send(before, { type: "rate", rating: 0 });
  sitting.send(before, { type: "ready", input, thresholds: null });
  sitting.send(0, { type: "tick" });
  return sitting;
}

/** Over the time for which the clock ran. */
export const stepsPerMinute = ({ trials, clockMs }: WalkSummary) => perMinute(trials, clockMs);
