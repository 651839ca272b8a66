import type { Discipline, ReviewSubject } from "@playpath/clinic/inputs";
import type { ActivityKey } from "@playpath/game-core/schemas";
import { useFormatter, useTranslations } from "next-intl";
import { useLanguageName } from "@/shared/content/library";
import { useClinicTime } from "@/shared/staff-pages/profile";

/** Enough to tell one release from another by eye. */
export const shortChecksum = (checksum: string) => checksum.slice(0, 8);

export function useReviewWords() {
  const t = useTranslations("reviews");
  const activities = useTranslations();
  const format = useFormatter();
  const { moment } = useClinicTime();
  const languageName = useLanguageName();

  function name({ kind, key }: Omit<ReviewSubject, "version">, label?: string | null): string {
    if (kind === "locale") return languageName(key);
    if (kind === "activity") return activities(`${key as ActivityKey}.name`);
    const words = label ?? key.replaceAll("_", " ");
    return words.charAt(0).toUpperCase() + words.slice(1);
  }
  return {
    name,
    version: ({ kind, version }: ReviewSubject) =>
      kind === "activity"
        ? t("rulesVersion", { version })
        : t("release", { checksum: shortChecksum(version) }),
    disciplines: (list: readonly Discipline[]) =>
      format.list(list.map((one) => t(`disciplines.${one}`))),
    moment,
  };
}
