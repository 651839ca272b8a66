import { useQuery } from "@tanstack/react-query";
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
