import { z } from "zod";
import { assessmentMarkSchema, within } from "../../engine/play/record-schema";
import {
  countSchema as count,
  directionsSchema,
  eventSchema,
  movementEventSchemas,
  movementSettingsShape,
} from "../../kits/movement/schemas";
import { HEAD_DIRECTIONS, MOVEMENT_INPUTS, STEP_DIRECTIONS } from "../../kits/movement/vocabulary";
import { ROUND_FORMS, WALK_LIMITS } from "./settings";

const level = within(WALK_LIMITS.level);
const steps = within(WALK_LIMITS.promotionSteps);

export const walkSettingsSchema = z
  .strictObject({
    form: z.enum(ROUND_FORMS),
    startLevel: level,
    ceiling: level,
    /** Complete steps that promote from levels 1, 2 and 3. */
    promotionSteps: z.tuple([steps, steps, steps]),
    /** How many rounds must reach them. They need not be in a row. */
    promotionRounds: within(WALK_LIMITS.promotionRounds),
    stepDirections: directionsSchema(STEP_DIRECTIONS),
    headDirections: directionsSchema(HEAD_DIRECTIONS),
    ...movementSettingsShape,
  })
  .refine(({ startLevel, ceiling }) => startLevel <= ceiling, {
    path: ["startLevel"],
    error: "The starting level cannot be above the highest level",
  });

export type WalkSettings = z.infer<typeof walkSettingsSchema>;

export const walkProgressSchema = z.strictObject({
  level: level.nullable(),
  /** The play sessions that have met the threshold of `level`, since the last promotion. */
  met: z.strictObject({ level, ids: z.array(z.uuid()) }).nullable(),
  /** The most steps in a timed round, by level. */
  best: z.record(z.string().regex(/^\d$/), z.int()),
});

export type WalkProgress = z.infer<typeof walkProgressSchema>;

const plan = z.strictObject({
  playSessionId: z.uuid(),
  level,
  form: z.enum(ROUND_FORMS),
  /** The complete steps that this round must reach. Null where no round can promote. */
  threshold: count.nullable(),
  promotionRounds: within(WALK_LIMITS.promotionRounds),
  ceiling: level,
  assessment: assessmentMarkSchema,
  /** It promotes only with the second rating. Version 1 of the rules did not ask that. */
  needsRating: z.literal(true).optional(),
});

/** Times are on the round's clock, which stands still while play is paused or tracking is lost. */
const timing = {
  input: z.enum(MOVEMENT_INPUTS),
  /** When it was complete. */
  clockMs: count,
  /** From the cue until out. Null when the supporter confirmed it. */
  outMs: count.nullable(),
  /** From the cue until back. */
  totalMs: count,
  /** False if the clock stopped on the way, so that its times say little. */
  unbroken: z.boolean(),
};

const moveEvents = [
  eventSchema("step", z.strictObject({ direction: z.enum(STEP_DIRECTIONS), ...timing })),
  eventSchema("head_turn", z.strictObject({ direction: z.enum(HEAD_DIRECTIONS), ...timing })),
] as const;

export const walkEventSchema = z.discriminatedUnion("kind", [
  ...movementEventSchemas,
  eventSchema("plan", plan),
  ...moveEvents,
]);

export type WalkEvent = z.infer<typeof walkEventSchema>;
export type MoveEvent = z.infer<(typeof moveEvents)[number]>;
export type Plan = z.infer<typeof plan>;
