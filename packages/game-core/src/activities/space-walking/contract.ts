import { z } from "zod";
import type { ActivityContract } from "../../engine/contract";
import type { Replaying, Still } from "../../engine/replay";
import { movementInputSchemas, planBelongsTo } from "../../kits/movement/schemas";
import { readClock } from "../../kits/movement/state";
import type { Movement } from "../../kits/movement/vocabulary";
import { walkOutcomes } from "./outcomes";
import { DEFAULT_WALK_SETTINGS, type SpaceWalking, spaceWalking, type WalkView } from "./rules";
import { type WalkEvent, walkEventSchema, walkProgressSchema, walkSettingsSchema } from "./schemas";
import { simulatedWalker } from "./simulated-walker";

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

const walkReplay: Replaying<SpaceWalking> = {
  isPaused: ({ phase }) => phase === "paused",
  isBlank: ({ phase }) => phase === "new",
  stillsOf,
  stopClock: (view, at) => ({
    ...view,
    clock: { bankedMs: readClock(view.clock, at), since: null },
  }),
};

export type { Gait } from "./simulated-walker";
export { simulatedWalker, walkSettingsSchema };

export const spaceWalkingContract = {
  rules: spaceWalking,
  outcomes: walkOutcomes,
  replay: walkReplay,
  tryOut: () => DEFAULT_WALK_SETTINGS,
  simulatedLearner: () => simulatedWalker({ stepMs: 1_200 }),
  settings: walkSettingsSchema,
  fixedSettings: [],
  progress: walkProgressSchema,
  input: z.discriminatedUnion("type", movementInputSchemas),
  event: walkEventSchema,
  belongsTo: planBelongsTo,
} satisfies ActivityContract<SpaceWalking>;
