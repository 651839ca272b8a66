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
