import { z } from "zod";
import { MAX_SEED } from "../random";
import { keySchema, languageSchema, releaseRefSchema } from "../value-schemas";
import { COMPANY, STOP_REASONS } from "../vocabulary";
import {
  ACCESS_LIMITS,
  ACCESS_METHODS,
  type AccessProfile,
  REINFORCEMENTS,
  TEXT_SCALES,
} from "./access-profile";
import { PHASES } from "./goal-play";

export const wordSchema = z.string().regex(/^[a-z][a-z0-9_]{0,79}$/, "must be a key");
export const ordinalSchema = z.int().min(0).max(1_000_000);
export const choiceSchema = z.union([ordinalSchema, wordSchema]);
export const orderSchema = z.strictObject({
  name: wordSchema,
  chosen: z.array(choiceSchema).max(3),
});

export const commandFields = {
  id: z.uuid(),
  presentation: ordinalSchema.nullable(),
  order: orderSchema,
};

/** A supervising clinician's override. It comes just before the events that it caused. */
export const commandEventSchema = z.object({
  kind: z.literal("command"),
  version: z.literal(1),
  payload: z.strictObject({ ...commandFields, by: z.uuid(), trial: ordinalSchema.nullable() }),
  detail: z.strictObject({ before: choiceSchema.nullable() }),
});

export type CommandEvent = z.infer<typeof commandEventSchema>;

export const within = ({ min, max }: { min: number; max: number }) => z.int().min(min).max(max);

export const seedSchema = z.int().min(0).max(MAX_SEED);

export const instantSchema = z.iso
  .datetime()
  .refine((text) => text >= "1900", "must not be before 1900");

/** One moment on both clocks, in milliseconds since 1970: when a device last fetched a program. */
export const contactSchema = z.object({ serverAt: z.int(), deviceAt: z.int() });
export type Contact = z.infer<typeof contactSchema>;

export const momentSchema = z.strictObject({ at: z.number(), wall: z.number() });

/** An input names the presentation that it was meant for, so a late one never lands on the next. */
export const forPresentation = momentSchema.extend({ presentation: z.int() });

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
  assignmentRevision: ordinalSchema,
  activity: keySchema,
  rulesVersion: ordinalSchema,
  seed: seedSchema,
  language: languageSchema,
  settings: z.unknown(),
  progress: z.unknown(),
  manifest: z.array(releaseRefSchema).max(1000),
  company: z.enum(COMPANY),
  /** Such play is recorded, but counts toward nothing. */
  justTrying: z.boolean(),
  startedAt: instantSchema,
});

export type HeaderFields = Omit<z.infer<typeof headerSchema>, "manifest">;

/** Payload, detail and inputs are the activity's to check. */
export const envelopeSchema = z.strictObject({
  playSessionId: z.uuid(),
  seq: ordinalSchema,
  kind: keySchema,
  version: ordinalSchema,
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

export const accessProfileSchema = z
  .strictObject({
    method: z.enum(ACCESS_METHODS),
    scanIntervalMs: within(ACCESS_LIMITS.scanIntervalMs),
    spokenScanning: z.boolean(),
    minimumCueMs: within(ACCESS_LIMITS.minimumCueMs),
    minimumHoldMs: within(ACCESS_LIMITS.minimumHoldMs).default(0),
    screenSwitch: z.boolean().default(false),
    holdToScan: z.boolean().default(false),
    dwellMs: within(ACCESS_LIMITS.dwellMs),
    largeCards: z.boolean(),
    highContrast: z.boolean(),
    reducedMotion: z.boolean(),
    textScale: z.literal(TEXT_SCALES),
    voice: z.boolean(),
    text: z.boolean(),
    muted: z.boolean(),
    reinforcement: z.enum(REINFORCEMENTS),
  })
  .refine(
    ({ method, minimumCueMs, scanIntervalMs }) =>
      method !== "auto_scan" || minimumCueMs < scanIntervalMs,
    {
      path: ["minimumCueMs"],
      error: "The minimum cue time must be shorter than the scan time, or no press could count",
    },
  ) satisfies z.ZodType<AccessProfile>;

/** The schema of one kind of an activity's events. */
export const eventSchemaOf = <
  Kind extends string,
  Payload extends z.ZodType,
  Detail extends z.ZodType,
>(
  kind: Kind,
  payload: Payload,
  detail: Detail,
) => z.object({ kind: z.literal(kind), version: z.literal(1), payload, detail });
