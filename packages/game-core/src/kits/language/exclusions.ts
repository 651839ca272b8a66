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
