import { z } from "zod";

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
