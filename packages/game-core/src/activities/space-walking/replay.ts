import type { Replaying, Still } from "../../engine/replay";
import { readClock } from "../../kits/movement/state";
import type { Movement } from "../../kits/movement/vocabulary";
import type { SpaceWalking, WalkView } from "./rules";
import type { WalkEvent } from "./schemas";

/** The cue, then the movement out. The points are those of the steps that are in the record. */
function stillsOf(
  event: WalkEvent & { seq: number },
  before: WalkView,
  all: readonly (WalkEvent & { seq: number })[],
): Still<WalkView>[] {
  if (event.kind !== "step" && event.kind !== "head_turn") return [];
  const { direction, input, clockMs, outMs, totalMs } = event.payload;
  const movement = { kind: event.kind, direction } as Movement;
  const earlier = all.filter(({ seq }) => seq < event.seq);
  const count = (wanted: string) => earlier.filter(({ kind }) => kind === wanted).length;
  const still = (earlierMs: number, out: boolean): Still<WalkView> => ({
    earlierMs,
    view: {
      ...before,
      phase: "round",
      input,
      cue: { number: event.seq, movement, out },
      clock: { bankedMs: clockMs - earlierMs, since: null },
      ...{ countdownEnds: null, lost: false, pausedBy: null, reporting: false, repeats: 0 },
      askingAdult: false,
      steps: count("step"),
      headTurns: count("head_turn"),
    },
  });
  return [still(totalMs, false), still(outMs === null ? 0 : totalMs - outMs, true)];
}

export const walkReplay: Replaying<SpaceWalking> = {
  isPaused: ({ phase }) => phase === "paused",
  isBlank: ({ phase }) => phase === "new",
  stillsOf,
  stopClock: (view, at) => ({
    ...view,
    clock: { bankedMs: readClock(view.clock, at), since: null },
  }),
};
