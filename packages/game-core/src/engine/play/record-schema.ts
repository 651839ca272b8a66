import { z } from "zod";
import { keySchema, languageSchema, releaseRefSchema } from "../content/release-schema";
import { MAX_SEED } from "../random";
import { COMPANY, STOP_REASONS } from "../vocabulary";
import { commandFields } from "./command-schema";
import { PHASES } from "./goal-play";

export const within = ({ min, max }: { min: number; max: number }) => z.int().min(min).max(max);

const smallInt = z.int().min(0).max(1_000_000);

export const seedSchema = z.int().min(0).max(MAX_SEED);

export const instantSchema = z.iso
  .datetime()
  .refine((text) => text >= "1900", "must not be before 1900");

export const contactSchema = z.object({ serverAt: z.int(), deviceAt: z.int() });

export const momentSchema = z.strictObject({ at: z.number(), wall: z.number() });

export const commonInputSchemas = [
  momentSchema.extend({ type: z.enum(["tick", "pause", "resume"]) }),
  momentSchema.extend({
    type: z.literal("stop"),
    reason: z.enum(STOP_REASONS).exclude(["completed"]),
  }),
  momentSchema.extend({ type: z.literal("command"), by: z.uuid(), ...commandFields }),
] as const;

/** Settings and progress are the activity's to check. */
export const headerSchema = z.strictObject({
  id: z.uuid().lowercase(),
  assignmentId: z.uuid().lowercase(),
  assignmentRevision: smallInt,
  activity: keySchema,
  rulesVersion: smallInt,
  seed: seedSchema,
  language: languageSchema,
  settings: z.unknown(),
  progress: z.unknown(),
  manifest: z.array(releaseRefSchema).max(1000),
  company: z.enum(COMPANY),
  justTrying: z.boolean(),
  startedAt: instantSchema,
});

/** Payload, detail and inputs are the activity's to check. */
export const envelopeSchema = z.strictObject({
  playSessionId: z.uuid(),
  seq: smallInt,
  kind: keySchema,
  version: smallInt,
  deviceTime: instantSchema,
  payload: z.unknown(),
  detail: z.unknown(),
  inputs: z.array(z.unknown()),
});

export const goalPlaySchema = z
  .strictObject({
    level: z.int().min(1).max(100),
    assessment: z.boolean(),
    phase: z.enum(PHASES).optional(),
    baselineAt: z.int().optional(),
  })
  .optional();

export const assessmentMarkSchema = z.literal(true).optional();
