import { commandRun, type Input, startRun, stepRun } from "@playpath/game-core";
import type { MovementInput } from "@playpath/game-core/movement";
import {
  DEFAULT_WALK_SETTINGS,
  type SpaceWalking,
  spaceWalking,
} from "@playpath/game-core/space-walking";

/** The real rules at the start of the countdown, on a clock that the test sets. Every cue is left. */
export function countingDown(input: MovementInput) {
  const header = {
    id: "00000000-0000-4000-8000-000000000001",
    seed: 1,
    progress: spaceWalking.initialProgress,
    settings: { ...DEFAULT_WALK_SETTINGS, stepDirections: ["left" as const] },
    startedAt: "2026-01-05T09:00:00.000Z",
  };
  let run = startRun(spaceWalking, header, null);
  let at = 0;
  function send(command: Input<SpaceWalking>): void {
    run = stepRun(spaceWalking, run, { ...command, at, wall: 0 }).run;
  }
  for (const type of ["begin", "space_cleared", "adult_present"] as const) send({ type });
  send({ type: "rate", rating: 0 });
  send({ type: "ready", input, thresholds: null });
  return {
    send,
    view: () => spaceWalking.view(run.state, "learner"),
    tracking: () => run.state.tracking,
    /** A supervising clinician counts the movement that is cued. */
    count(): void {
      run = commandRun(spaceWalking, run, {
        type: "command",
        id: header.id,
        by: header.id,
        presentation: run.state.game.cue?.number ?? null,
        order: { name: "confirm", chosen: [] },
        at,
        wall: 0,
      }).run;
    },
    tickTo(ms: number): void {
      at = ms;
      send({ type: "tick" });
    },
  };
}
