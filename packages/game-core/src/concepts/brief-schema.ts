import { z } from "zod";
import { keySchema } from "../content/release-schema";
import { EXEMPLAR_ROLES, RESPONSE_MODES, TEMPLATES } from "./vocabulary";

const pictureSchema = z.strictObject({
  asset_key: keySchema,
  file: z.string().regex(/^images\/[a-z0-9_]+\.(svg|png|jpg|webp)$/),
});

const exemplarSchema = pictureSchema.extend({
  role: z.enum(EXEMPLAR_ROLES),
  /** Other concepts that can be seen in the picture. They never share a trial with it. */
  also_shows: z.array(keySchema),
});

const routineStepSchema = z.strictObject({
  key: keySchema,
  node_key: keySchema,
  scene: pictureSchema,
  /** Other things that the learner might well ask for at this step, likeliest first. */
  alternatives: z.array(keySchema).min(1),
});

const gameSchema = z.strictObject({
  game_key: keySchema,
  template: z.enum(TEMPLATES),
  purpose: keySchema,
  difficulty: z.int().min(1).max(5),
  node_key: keySchema,
  responses: z.array(z.enum(RESPONSE_MODES)).min(1),
});

/**
 * A concept's `game-briefs.json`. It has no defaults, because a device reads the checksummed
 * bytes as they are, without this schema.
 */
export const briefSchema = z.strictObject({
  schema_version: z.literal(1),
  concept_key: keySchema,
  concept_type: keySchema,
  category: z.string().regex(/^[a-z_]+(\.[a-z_]+)*$/),
  licence: z.strictObject({ name: z.string().min(1), source: z.string().min(1) }),
  learning_nodes: z.array(keySchema).min(1),
  exemplars: z.array(exemplarSchema),
  /** Shown only as distractors in other concepts' probes, so that novelty is no cue. */
  foils: z.array(pictureSchema),
  distractors: z.strictObject({
    unrelated: z.array(keySchema).min(1),
    same_category: z.array(keySchema),
  }),
  routine: z.strictObject({ key: keySchema, steps: z.array(routineStepSchema).min(1) }),
  games: z.array(gameSchema).min(1),
});

export type Brief = z.infer<typeof briefSchema>;
export type Picture = z.infer<typeof pictureSchema>;
export type Exemplar = z.infer<typeof exemplarSchema>;
export type Game = z.infer<typeof gameSchema>;
