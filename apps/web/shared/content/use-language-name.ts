import { useLocale } from "next-intl";

export function useLanguageName() {
  const names = new Intl.DisplayNames(useLocale(), { type: "language" });
  return (language: string) => names.of(language) ?? language;
}
