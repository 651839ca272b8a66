import { useTranslations } from "next-intl";

/** Names baseline or maintenance play. Teaching goes without saying, unless it has just begun. */
export function useAssessmentFacet() {
  const t = useTranslations("results");
  return (assessment: boolean | undefined, changes: readonly string[] = []) =>
    assessment || changes.includes("assessment")
      ? t("assessment", { assessment: `${assessment}` })
      : null;
}
