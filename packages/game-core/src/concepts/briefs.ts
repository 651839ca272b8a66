import { guaranteed } from "../result";
import type { Brief, Exemplar, Game, Picture } from "./brief-schema";
import type { ExemplarRole, Template } from "./vocabulary";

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
  ...brief.routine.steps.map((step) => step.scene),
];

/** The other concepts that this one's games may show. */
export const companionsOf = ({ distractors, routine }: Brief): string[] => [
  ...new Set([
    ...distractors.unrelated,
    ...distractors.same_category,
    ...routine.steps.flatMap((step) => step.alternatives),
  ]),
];
