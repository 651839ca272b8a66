import { z } from "zod";
import { HEAD_DIRECTIONS, STEP_DIRECTIONS } from "./directions";
import { RATINGS } from "./vocabulary";

const size = z.int().min(1).max(1_000);

export const thresholdsSchema = z.strictObject({
  outMm: z.record(z.enum(STEP_DIRECTIONS), size),
  backMm: z.record(z.enum(STEP_DIRECTIONS), size),
  turnDeg: z.record(z.enum(HEAD_DIRECTIONS), size),
});

export const movementSchema = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("step"), direction: z.enum(STEP_DIRECTIONS) }),
  z.strictObject({ kind: z.literal("head_turn"), direction: z.enum(HEAD_DIRECTIONS) }),
]);

/** Null when the player cannot or will not say. */
export const ratingSchema = z.literal(RATINGS).nullable();
