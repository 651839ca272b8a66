import {
  BRIEF_FILE,
  conceptStringsFile,
  LOCALE_FILE,
  type OpenRelease,
  type Strings,
} from "../../engine/content/release";
import { guaranteed } from "../../engine/result";
import type { Brief, Exemplar, Game, Picture } from "./brief-schema";
import { type ExemplarRole, TEACHING_ROLES } from "./vocabulary";

export type Briefs = Readonly<Record<string, Brief>>;

export const briefOf = (briefs: Briefs, key: string) => guaranteed(briefs[key], `concept ${key}`);

export const findGame = (brief: Brief, template: string): Game | undefined =>
  brief.games.find((game) => game.template === template);

export const gameOf = (brief: Brief, template: string) =>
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

/**
 * The steps of a routine for a learner with these exclusions: those whose scenes are known to show
 * none of them or, if there are no such steps, every step without its scene.
 */
export function stepsWithout({ routine: { steps } }: Brief, excluded: readonly string[]) {
  const clear = steps.filter(({ scene: { also_shows } }) =>
    also_shows ? !showsExcluded(also_shows, excluded) : excluded.length === 0,
  );
  return clear.length > 0 ? clear : steps.map((step) => ({ ...step, scene: null }));
}

/** The brief without any card, symbol or distractor that shows something excluded. */
export function withoutConcepts(brief: Brief, excluded: readonly string[]): Brief {
  const allowed = (key: string) => !excluded.includes(key);
  const clear = ({ also_shows = [] }: Picture) => !showsExcluded(also_shows, excluded);
  const { distractors, routine, symbol, ...rest } = brief;
  return {
    ...rest,
    exemplars: brief.exemplars.filter(clear),
    foils: brief.foils.filter(clear),
    ...(symbol && clear(symbol) && { symbol }),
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

export const stringKey = {
  label: (concept: string) => `${concept}.label`,
  instruction: (concept: string, game: Game) => `${concept}.instruction.${game.purpose}`,
  verbalCue: (concept: string) => `${concept}.prompt.verbal_cue`,
  model: (concept: string) => `${concept}.prompt.model`,
  routineStep: (concept: string, step: string) => `${concept}.use.${step}`,
  given: (concept: string) => `${concept}.use.given`,
};

/** The strings that the rules need from a locale. */
export const FEEDBACK_KEYS = {
  correct: "game.feedback.correct",
  try_again: "game.feedback.try_again",
  move_on: "game.feedback.move_on",
  neutral: "game.feedback.neutral",
  refused: "game.feedback.refused",
} as const;

// A release's documents were validated on import, and its checksum shows them unchanged.
export const briefIn = (release: OpenRelease) => release.documents[BRIEF_FILE] as Brief;
export const stringsIn = (release: OpenRelease, language: string): Strings =>
  (release.documents[release.kind === "locale" ? LOCALE_FILE : conceptStringsFile(language)] ??
    {}) as Strings;

export const picturesIn = (release: OpenRelease): Record<string, string> =>
  Object.fromEntries(
    picturesOf(briefIn(release)).flatMap(({ asset_key, file }) => {
      const sha256 = release.files[file];
      return sha256 ? [[asset_key, sha256]] : [];
    }),
  );

export interface Exclusions {
  readonly excludedConcepts: readonly string[];
  readonly excludedCategories: readonly string[];
}

/** "food.drink" lies in "food" and in "food.drink". */
export const categoriesOver = (category: string) =>
  category.split(".").map((_, depth, parts) => parts.slice(0, depth + 1).join("."));

export const isExcluded = (
  { excludedConcepts, excludedCategories }: Exclusions,
  { key, category }: { key: string; category: string },
) =>
  excludedConcepts.includes(key) ||
  categoriesOver(category).some((over) => excludedCategories.includes(over));

/** How a category is named among concept keys, as for a cake that is no concept but is a snack. */
export const CATEGORY_TAG = "category:";

/** Whether a picture that also shows these concepts and categories shows any that is excluded. */
export const showsExcluded = (alsoShows: readonly string[], excluded: readonly string[]) =>
  alsoShows.flatMap(categoriesOver).some((shown) => excluded.includes(shown));

/** All that a learner must not be shown. A category covers concepts that were added since. */
export const excludedAmong = (
  exclusions: Exclusions,
  concepts: readonly { key: string; category: string }[],
) => [
  ...new Set([
    ...concepts.filter((concept) => isExcluded(exclusions, concept)).map(({ key }) => key),
    ...exclusions.excludedConcepts,
    ...exclusions.excludedCategories.map((category) => CATEGORY_TAG + category),
  ]),
];

/** The SHA-256 of the concept's plainest picture. */
export function thumbnailOf(release: OpenRelease) {
  const [plainest] = exemplarsIn(briefIn(release), ["isolated"]);
  return plainest && release.files[plainest.file];
}
