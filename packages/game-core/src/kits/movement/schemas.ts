// The kit's share of a game's contract. Only types come from here to a learner's device.
import { z } from "zod";
import type { ActivityEvent, Untimed } from "../../engine/activity";
import {
  commandEventSchema,
  commonInputSchemas,
  goalPlaySchema,
  momentSchema,
  ordinalSchema,
  within,
} from "../../engine/play/record-schema";
import { textSchema } from "../../engine/value-schemas";
import { CONCERNS, STOP_REASONS } from "../../engine/vocabulary";
import {
  HEAD_DIRECTIONS,
  MOVEMENT_INPUTS,
  PAUSE_CAUSES,
  RATING_TIMES,
  RATINGS,
  REACH_LIMITS,
  RETURN_GAP_MM,
  SAFETY_LIMITS,
  STEP_DIRECTIONS,
} from "./vocabulary";

export const directionsSchema = <const T extends readonly string[]>(options: T) =>
  z
    .array(z.enum(options))
    .min(1, "Choose at least one direction")
    .refine((all) => new Set(all).size === all.length, "A direction can be chosen only once");

const reachSchema = z
  .strictObject({
    stepMm: within(REACH_LIMITS.stepMm),
    backMm: within(REACH_LIMITS.backMm),
    sideTurnDeg: within(REACH_LIMITS.sideTurnDeg),
    verticalTurnDeg: within(REACH_LIMITS.verticalTurnDeg),
    smallestPercent: within(REACH_LIMITS.smallestPercent),
    largestPercent: within(REACH_LIMITS.largestPercent),
  })
  .refine(({ stepMm, backMm }) => stepMm - backMm >= RETURN_GAP_MM, {
    path: ["backMm"],
    error: `Must be at least ${RETURN_GAP_MM} mm less than the step size`,
  });

/** All of `MovementSettings` but the levels, whose limits are each game's own. */
export const movementSettingsShape = {
  reach: reachSchema,
  symptomLimit: within(SAFETY_LIMITS.symptomLimit),
  advice: textSchema(SAFETY_LIMITS.adviceLength),
  offlineDays: within(SAFETY_LIMITS.offlineDays),
  goal: goalPlaySchema,
};

const size = z.int().min(1).max(1_000);

const thresholdsSchema = z.strictObject({
  outMm: z.record(z.enum(STEP_DIRECTIONS), size),
  backMm: z.record(z.enum(STEP_DIRECTIONS), size),
  turnDeg: z.record(z.enum(HEAD_DIRECTIONS), size),
});

const movementSchema = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("step"), direction: z.enum(STEP_DIRECTIONS) }),
  z.strictObject({ kind: z.literal("head_turn"), direction: z.enum(HEAD_DIRECTIONS) }),
]);

/** Null when the player cannot or will not say. */
const ratingSchema = z.literal(RATINGS).nullable();

const sensed = momentSchema.extend({
  movement: movementSchema,
  by: z.enum(MOVEMENT_INPUTS).exclude(["supporter", "pad"]),
});

/** For the game to score. No input holds a pose: only what the detector made of it. */
const sensedInputs = [
  sensed.extend({ type: z.literal("out") }),
  sensed.extend({ type: z.literal("back") }),
  /** The detector gave up on the movement that was out, so its cue must be answered afresh. */
  momentSchema.extend({ type: z.literal("abandoned") }),
  /** The supporter saw the whole movement. It names its cue, so that it never lands on the next. */
  momentSchema.extend({ type: z.literal("confirm"), cue: ordinalSchema }),
] as const;

const kitInputs = [
  momentSchema.extend({ type: z.enum(["begin", "space_cleared", "adult_present"]) }),
  /** The player's answer or, once they could not say, the adult's. */
  momentSchema.extend({ type: z.literal("rate"), rating: ratingSchema }),
  /** Set-up is over, or a paused round carries on with another input. */
  momentSchema.extend({
    type: z.literal("ready"),
    input: z.enum(MOVEMENT_INPUTS),
    /** What the camera's detector will use. */
    thresholds: thresholdsSchema.nullable(),
  }),
  /** The player is moving, in no stated direction: wrong steps are not recorded. */
  momentSchema.extend({ type: z.literal("moving") }),
  /** The camera last saw the player this long ago. */
  momentSchema.extend({ type: z.literal("lost"), agoMs: z.number().min(0) }),
  momentSchema.extend({ type: z.literal("found") }),
  /** The frames since the last such input, and how many of them showed the player. */
  momentSchema.extend({ type: z.literal("frames"), frames: ordinalSchema, tracked: ordinalSchema }),
  /** The adult has begun to report a fall, or has withdrawn the report. */
  momentSchema.extend({ type: z.enum(["incident_opened", "incident_closed"]) }),
  momentSchema.extend({ type: z.literal("incident"), concern: z.enum(["fall", "near_fall"]) }),
] as const;

export const movementInputSchemas = [...commonInputSchemas, ...kitInputs, ...sensedInputs] as const;

export type Sensed = Untimed<z.infer<(typeof sensedInputs)[number]>>;
export type MovementCommand = Untimed<z.infer<(typeof kitInputs)[number]>> | Sensed;

export const countSchema = z.int().min(0).max(1_000_000_000);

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

const tracking = z.strictObject({
  frames: countSchema,
  tracked: countSchema,
  losses: countSchema,
  lostMs: countSchema,
});

const round = z.strictObject({
  /** Its time ran out, or the game completed it. */
  finished: z.boolean(),
  clockMs: countSchema,
  pauses: z.record(z.enum(PAUSE_CAUSES), countSchema),
  tracking,
});

export const eventSchema = <Kind extends string, Payload extends z.ZodType>(
  kind: Kind,
  payload: Payload,
) =>
  z.object({ kind: z.literal(kind), version: z.literal(1), payload, detail: z.strictObject({}) });

/** All but "plan", whose payload is each game's own. */
export const movementEventSchemas = [
  commandEventSchema,
  eventSchema("adult_present", z.strictObject({})),
  eventSchema("rating", rating),
  eventSchema(
    "set_up",
    z.strictObject({ input: z.enum(MOVEMENT_INPUTS), thresholds: thresholdsSchema.nullable() }),
  ),
  eventSchema("round", round),
  eventSchema("incident", incident),
  eventSchema(
    "stop",
    z.strictObject({ stopReason: z.enum(STOP_REASONS), concern: z.enum(CONCERNS).nullable() }),
  ),
] as const;

/** What a round is to be. It is the first event of a play session. */
export interface RoundPlan {
  readonly playSessionId: string;
  readonly level: number;
  readonly assessment?: true | undefined;
}

export type MovementEvent<Plan extends RoundPlan = RoundPlan> =
  | z.infer<(typeof movementEventSchemas)[number]>
  | { kind: "plan"; version: 1; payload: Plan; detail: Record<string, never> };

export type Tracking = z.infer<typeof tracking>;

export const planBelongsTo = ({ kind, payload }: ActivityEvent, { id }: { id: string }) =>
  kind !== "plan" || (payload as RoundPlan).playSessionId === id;
