/** Categories belong to the content, so they have no messages: "food.drink" is "Food: drink". */
export const categoryName = (category: string) =>
  category
    .replaceAll(".", ": ")
    .replaceAll("_", " ")
    .replace(/^./, (first) => first.toUpperCase());
