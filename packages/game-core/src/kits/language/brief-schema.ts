import { z } from "zod";
import { RESPONSE_MODES } from "../../engine/play/responses";
import { keySchema } from "../../engine/value-schemas";
import { EXEMPLAR_ROLES } from "./vocabulary";

/** A concept's key, or a category such as `category:food.snack`. */
export const shownSchema = z.union([keySchema, z.string().regex(/^category:[a-z_.]{1,200}$/)]);

/** What else can be seen in a picture. Those concepts never share a trial with it. */
const alsoShows = z.array(shownSchema);

const pictureSchema = z.strictObject({
  asset_key: keySchema,
  file: z.string().regex(/^images\/[a-z0-9_]+\.(svg|png|jpg|webp)$/),
  also_shows: alsoShows.optional(),
});

const exemplarSchema = pictureSchema.extend({
  role: z.enum(EXEMPLAR_ROLES),
  also_shows: alsoShows,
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
  template: z.string(),
  purpose: keySchema,
  difficulty: z.int().min(1).max(5),
  node_key: keySchema,
  responses: z.array(z.enum(RESPONSE_MODES)).min(1),
});

/**
 * A concept's `game-briefs.json`. It has no defaults, because a device reads the checksummed
 * bytes as they are, without this schema.
 */
const briefShape = z.strictObject({
  schema_version: z.literal(1),
  concept_key: keySchema,
  concept_type: keySchema,
  category: z.string().regex(/^[a-z_]+(\.[a-z_]+)*$/),
  licence: z.strictObject({ name: z.string().min(1), source: z.string().min(1) }),
  learning_nodes: z.array(keySchema).min(1),
  exemplars: z.array(exemplarSchema),
  /** Shown only as distractors in other concepts' probes, so that novelty is no cue. */
  foils: z.array(pictureSchema),
  /** For the AAC board, and for giving the instruction as a symbol. */
  symbol: pictureSchema.optional(),
  distractors: z.strictObject({
    unrelated: z.array(keySchema).min(1),
    same_category: z.array(keySchema),
  }),
  routine: z.strictObject({ key: keySchema, steps: z.array(routineStepSchema).min(1) }),
  games: z.array(gameSchema).min(1),
});

function contradictionsIn(brief: Brief): string[] {
  const { concept_key: concept, exemplars, foils, symbol, games, routine } = brief;
  const cards = [...exemplars, ...foils, ...(symbol ? [symbol] : [])];
  const repeated = (keys: string[]) => keys.filter((key, index) => keys.indexOf(key) < index);
  const scenes = new Map(routine.steps.map(({ scene }) => [scene.file, scene.asset_key]));
  const assetKeys = [...cards.map((card) => card.asset_key), ...scenes.values()];
  return [
    ...assetKeys
      .filter((key) => !key.startsWith(`${concept}_`))
      .map((key) => `the asset key ${key} must start with ${concept}_`),
    ...[
      assetKeys,
      cards.map((card) => card.file),
      games.map((game) => game.game_key),
      games.map((game) => game.template),
      routine.steps.map((step) => step.key),
    ]
      .flatMap(repeated)
      .map((key) => `${key} is used twice`),
    ...[...games, ...routine.steps]
      .filter(({ node_key }) => !brief.learning_nodes.includes(node_key))
      .map(({ node_key }) => `${node_key} is not one of the learning_nodes`),
  ];
}

/** A brief may have a game for each of these templates. */
export const briefSchemaOf = (templates: readonly string[]) =>
  briefShape
    .extend({ games: z.array(gameSchema.extend({ template: z.enum(templates) })).min(1) })
    .superRefine((brief, context) => {
      for (const role of EXEMPLAR_ROLES) {
        if (brief.exemplars.some((exemplar) => exemplar.role === role)) continue;
        const message = `there is no ${role} exemplar`;
        context.addIssue({ code: "custom", message, params: { role } });
      }
      for (const message of contradictionsIn(brief)) context.addIssue(message);
    });

export type Brief = z.infer<typeof briefShape>;
export type Picture = z.infer<typeof pictureSchema>;
export type Exemplar = z.infer<typeof exemplarSchema>;
export type Game = z.infer<typeof gameSchema>;
