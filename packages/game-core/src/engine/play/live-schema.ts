import { z } from "zod";
import { keySchema, languageSchema, sha256Schema } from "../value-schemas";
import { STOP_REASONS } from "../vocabulary";
import { LINES_A_FRAME, type LiveFrame, MOST_WATCHED } from "./live";
import {
  accessProfileSchema,
  choiceSchema,
  commandFields,
  orderSchema,
  ordinalSchema,
  wordSchema,
} from "./record-schema";

const id = z.uuid().lowercase();
const object = z.record(z.string(), z.unknown());
const pixels = z.int().min(1).max(20_000);

export const liveContentSchema = z.strictObject({
  activity: keySchema,
  language: languageSchema,
  settings: object,
  releases: z.array(sha256Schema).max(200),
});

const offer = z.strictObject({
  name: wordSchema,
  forTrial: z.literal(true).exactOptional(),
  choices: z.array(choiceSchema).max(100).exactOptional(),
  picks: ordinalSchema.exactOptional(),
  current: choiceSchema.exactOptional(),
});

const line = z.int().min(0).max(100);
const place = z.strictObject({ choice: ordinalSchema, row: line, column: line });

const entry = z.union([
  z.strictObject({
    seq: ordinalSchema,
    what: wordSchema,
    trial: ordinalSchema.exactOptional(),
    subject: z.union([ordinalSchema, keySchema]).exactOptional(),
    prompt: wordSchema.exactOptional(),
    ms: z.number().min(0).nullable().exactOptional(),
  }),
  z.strictObject({
    seq: ordinalSchema,
    commandId: id,
    order: orderSchema,
    trial: ordinalSchema.nullable(),
  }),
]);

export const liveFrameSchema = z.strictObject({
  playSessionId: id,
  at: z.number(),
  scene: liveContentSchema
    .extend({ profile: accessProfileSchema, width: pixels, height: pixels })
    .nullable(),
  view: object,
  presentation: ordinalSchema.nullable(),
  offers: z.array(offer).max(20),
  places: z.array(place).max(100).exactOptional(),
  log: z.array(entry).max(LINES_A_FRAME),
  ended: z.enum(STOP_REASONS).nullable(),
}) satisfies z.ZodType<LiveFrame>;

export const liveWatchSchema = z.strictObject({ learnerIds: z.array(id).max(MOST_WATCHED) });

export const liveCommandSchema = z.strictObject({
  ...commandFields,
  id,
  learnerId: id,
  playSessionId: id,
  expiresAt: z.number(),
});
