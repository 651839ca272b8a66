import { guaranteed } from "../result";
import type { Brief, Exemplar, Game, Picture } from "./brief-schema";
import { type ExemplarRole, TEACHING_ROLES, type Template } from "./vocabulary";

export type Briefs = Readonly<Record<string, Brief>>;

export const briefOf = (briefs: Briefs, key: string) => guaranteed(briefs[key], `concept ${key}`);

export const findGame = (brief: Brief, template: Template): Game | undefined =>
  brief.games.find((game) => game.template === template);

export const gameOf = (brief: Brief, template: Template) =>
  guaranteed(findGame(brief, template), `a ${template} game for ${brief.concept_key}`);

export const exemplarsIn = (brief: Brief, roles: readonly ExemplarRole[]): Exemplar[] =>
  brief.exemplars.filter((exemplar) => roles.includes(exemplar.role));

export const picturesOf = (brief: Brief): Picture[] => [
  ...brief.exemplars,
  ...brief.foils,
  ...(brief.symbol ? [brief.symbol] : []),
  ...brief.routine.steps.map((step) => step.scene),
];

export const ownPhotoKey = (conceptKey: string, number: number) =>
  `${conceptKey}_own_photo_${number}`;

export const isOwnPhoto = (assetKey: string) => /_own_photo_\d+$/.test(assetKey);

/** The other concepts that this one's games may show. */
export const companionsOf = ({ distractors, routine }: Brief): string[] => [
  ...new Set([
    ...distractors.unrelated,
    ...distractors.same_category,
    ...routine.steps.flatMap((step) => step.alternatives),
  ]),
];

/** The concept's symbol, or failing that its plainest picture. */
export const symbolOf = (brief: Brief) =>
  guaranteed(
    brief.symbol ??
      TEACHING_ROLES.flatMap((role) => exemplarsIn(brief, [role]))[0] ??
      brief.foils[0],
    "a picture",
  ).asset_key;

/** The brief as it stands for a learner who must not be shown these concepts, even in a scene. */
export function withoutConcepts(brief: Brief, excluded: readonly string[]): Brief {
  const allowed = (key: string) => !excluded.includes(key);
  const { distractors, routine } = brief;
  return {
    ...brief,
    exemplars: brief.exemplars.filter(({ also_shows }) => also_shows.every(allowed)),
    distractors: {
      unrelated: distractors.unrelated.filter(allowed),
      same_category: distractors.same_category.filter(allowed),
    },
    routine: {
      ...routine,
      steps: routine.steps.map((step) => ({
        ...step,
        alternatives: step.alternatives.filter(allowed),
      })),
    },
  };
}
