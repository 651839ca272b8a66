import { useQuery } from "@tanstack/react-query";
import { useLocale } from "next-intl";
import { type Outputs, useTRPC } from "@/shared/api/trpc";

export type Library = Outputs["content"]["library"];
export type Concept = Library["concepts"][number];

/** Content changes seldom, and every row of a program asks for it. */
const FRESH_MS = 60_000;

export const useLibrary = () =>
  useQuery(useTRPC().content.library.queryOptions(undefined, { staleTime: FRESH_MS }));

/** Names a concept by its label, or by its key if the library does not hold it. */
export function useConceptLabel() {
  const concepts = useLibrary().data?.concepts;
  return (key: string) => concepts?.find((each) => each.key === key)?.label ?? key;
}

/** Categories belong to the content, so they have no messages: "food.drink" is "Food: drink". */
export const categoryName = (category: string) =>
  category
    .replaceAll(".", ": ")
    .replaceAll("_", " ")
    .replace(/^./, (first) => first.toUpperCase());

export function useLanguageName() {
  const names = new Intl.DisplayNames(useLocale(), { type: "language" });
  return (language: string) => names.of(language) ?? language;
}
