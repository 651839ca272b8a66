import { useLibrary } from "@/shared/content/library";

/** The library's concepts as options, in the order of their labels. */
export function useConcepts() {
  const options = (useLibrary().data?.concepts ?? [])
    .map(({ key, label }) => ({ value: key, label }))
    .sort((a, b) => a.label.localeCompare(b.label));
  const labelOf = (key: string) => options.find(({ value }) => value === key)?.label ?? key;
  return { options, labelOf };
}
