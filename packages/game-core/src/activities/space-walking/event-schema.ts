import { z } from "zod";
import { commandEventSchema } from "../../engine/play/command-schema";
import { assessmentMarkSchema, within } from "../../engine/play/record-schema";
import { CONCERNS, STOP_REASONS } from "../../engine/vocabulary";
import { HEAD_DIRECTIONS, STEP_DIRECTIONS } from "./directions";
import { WALK_LIMITS } from "./limits";
import { ratingSchema, thresholdsSchema } from "./measures-schema";
import { PAUSE_CAUSES, RATING_TIMES, ROUND_FORMS, WALK_INPUTS } from "./vocabulary";

const count = z.int().min(0).max(1_000_000_000);
const input = z.enum(WALK_INPUTS);

const plan = z.strictObject({
  playSessionId: z.uuid(),
  level: within(WALK_LIMITS.level),
  form: z.enum(ROUND_FORMS),
  /** The complete steps that this round must reach. Null where no round can promote. */
  threshold: count.nullable(),
  promotionRounds: within(WALK_LIMITS.promotionRounds),
  ceiling: within(WALK_LIMITS.level),
  assessment: assessmentMarkSchema,
  /** It promotes only with the second rating. Version 1 of the rules did not ask that. */
  needsRating: z.literal(true).optional(),
});

const rating = z.strictObject({
  when: z.enum(RATING_TIMES),
  rating: ratingSchema,
  /** The player could not say, so the adult was asked. */
  byAdult: z.literal(true).optional(),
});

/** The answer to a report is the `concern` of the stop that follows it. */
const incident = z.strictObject({
  report: z.enum(["opened", "withdrawn"]),
  /** False for a report from the learner's home or an end screen. */
  inGame: z.boolean(),
});

/** Times are on the round's clock, which stands still while play is paused or tracking is lost. */
const timing = {
  input,
  /** When it was complete. */
  clockMs: count,
  /** From the cue until out. Null when the supporter confirmed it. */
  outMs: count.nullable(),
  /** From the cue until back. */
  totalMs: count,
  /** False if the clock stopped on the way, so that its times say little. */
  unbroken: z.boolean(),
};

const tracking = z.strictObject({ frames: count, tracked: count, losses: count, lostMs: count });

const round = z.strictObject({
  /** Its time ran out, or its twenty steps were made. */
  finished: z.boolean(),
  clockMs: count,
  pauses: z.record(z.enum(PAUSE_CAUSES), count),
  tracking,
});

const eventOf = <Kind extends string, Payload extends z.ZodType>(kind: Kind, payload: Payload) =>
  z.object({ kind: z.literal(kind), version: z.literal(1), payload, detail: z.strictObject({}) });

export const walkEventSchema = z.discriminatedUnion("kind", [
  commandEventSchema,
  eventOf("plan", plan),
  eventOf("adult_present", z.strictObject({})),
  eventOf("rating", rating),
  eventOf("set_up", z.strictObject({ input, thresholds: thresholdsSchema.nullable() })),
  eventOf("step", z.strictObject({ direction: z.enum(STEP_DIRECTIONS), ...timing })),
  eventOf("head_turn", z.strictObject({ direction: z.enum(HEAD_DIRECTIONS), ...timing })),
  eventOf("round", round),
  eventOf("incident", incident),
  eventOf(
    "stop",
    z.strictObject({ stopReason: z.enum(STOP_REASONS), concern: z.enum(CONCERNS).nullable() }),
  ),
]);

export type WalkEvent = z.infer<typeof walkEventSchema>;
export type PayloadOf<Kind extends WalkEvent["kind"]> = Extract<
  WalkEvent,
  { kind: Kind }
>["payload"];
export type Plan = PayloadOf<"plan">;
export type Tracking = z.infer<typeof tracking>;
