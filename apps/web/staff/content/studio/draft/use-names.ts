import { useTranslations } from "next-intl";
import { useLanguageName } from "@/shared/content/use-language-name";
import { useOpenDraft } from "./context";

const FILES = {
  "strings.json": "pages",
  "live.json": "live",
  "set.json": "set",
  "space-walking.json": "walk",
} as const;

export function useNames() {
  const t = useTranslations("studio.parts");
  const { draft } = useOpenDraft();
  const languageName = useLanguageName();
  const concept = (key: string) => draft.concepts.find((one) => one.key === key)?.label ?? key;
  const part = (group: string) =>
    Object.hasOwn(FILES, group) ? t(FILES[group as keyof typeof FILES]) : concept(group);
  return {
    concept,
    language: languageName,
    /** A concept's words are grouped by language, and a language's by part. */
    group: draft.document.kind === "concept" ? languageName : part,
  };
}
