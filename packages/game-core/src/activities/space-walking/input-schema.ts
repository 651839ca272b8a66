import { z } from "zod";
import type { Untimed } from "../../engine/activity";
import { commonInputSchemas, momentSchema } from "../../engine/play/record-schema";
import { movementSchema, ratingSchema, thresholdsSchema } from "./measures-schema";
import { WALK_INPUTS } from "./vocabulary";

const count = z.int().min(0).max(1_000_000);
const sensed = momentSchema.extend({
  movement: movementSchema,
  by: z.enum(WALK_INPUTS).exclude(["supporter", "pad"]),
});

/** No input holds a pose: only what the detector made of it. */
const ownInputs = [
  momentSchema.extend({ type: z.enum(["begin", "space_cleared", "adult_present"]) }),
  /** The player's answer or, once they could not say, the adult's. */
  momentSchema.extend({ type: z.literal("rate"), rating: ratingSchema }),
  /** Set-up is over, or a paused round carries on with another input. */
  momentSchema.extend({
    type: z.literal("ready"),
    input: z.enum(WALK_INPUTS),
    /** What the camera's detector will use. */
    thresholds: thresholdsSchema.nullable(),
  }),
  sensed.extend({ type: z.literal("out") }),
  sensed.extend({ type: z.literal("back") }),
  /** The detector gave up on the movement that was out, so its cue must be answered afresh. */
  momentSchema.extend({ type: z.literal("abandoned") }),
  /** The supporter saw the whole movement. It names its cue, so that it never lands on the next. */
  momentSchema.extend({ type: z.literal("confirm"), cue: count }),
  /** The player is moving, in no stated direction: wrong steps are not recorded. */
  momentSchema.extend({ type: z.literal("moving") }),
  /** The camera last saw the player this long ago. */
  momentSchema.extend({ type: z.literal("lost"), agoMs: z.number().min(0) }),
  momentSchema.extend({ type: z.literal("found") }),
  /** The frames since the last such input, and how many of them showed the player. */
  momentSchema.extend({ type: z.literal("frames"), frames: count, tracked: count }),
  /** The adult has begun to report a fall, or has withdrawn the report. */
  momentSchema.extend({ type: z.enum(["incident_opened", "incident_closed"]) }),
  momentSchema.extend({ type: z.literal("incident"), concern: z.enum(["fall", "near_fall"]) }),
] as const;

export const walkInputSchema = z.discriminatedUnion("type", [...commonInputSchemas, ...ownInputs]);

export type WalkCommand = Untimed<z.infer<(typeof ownInputs)[number]>>;
