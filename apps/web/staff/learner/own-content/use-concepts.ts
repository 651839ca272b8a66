import { useLibrary } from "@/shared/content/library";

/** The library's concepts as options, in the order of their labels. */
export const useConceptOptions = () =>
  (useLibrary().data?.concepts ?? [])
    .map(({ key, label }) => ({ value: key, label }))
    .sort((a, b) => a.label.localeCompare(b.label));
