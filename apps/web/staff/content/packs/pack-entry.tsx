import type { PackPreview } from "@playpath/clinic";
import { Badge, Checkbox, Notice } from "@playpath/ui";
import { useFormatter, useTranslations } from "next-intl";
import { useLanguageName } from "@/shared/content/use-language-name";

const NAMED = 6;
const PROBLEMS_SHOWN = 20;

/** The first few of a list that may be thousands long. */
export function useSomeOf() {
  const t = useTranslations("packs");
  const format = useFormatter();
  return (items: readonly string[]) =>
    format.list(
      items.length > NAMED
        ? [...items.slice(0, NAMED - 1), t("others", { count: items.length - NAMED + 1 })]
        : items,
    );
}

interface PackEntryProps {
  entry: PackPreview["entries"][number];
  isTicked: boolean;
  onTick: (isTicked: boolean) => void;
}

export function PackEntry({ entry, isTicked, onTick }: PackEntryProps) {
  const t = useTranslations("packs");
  const someOf = useSomeOf();
  const languageName = useLanguageName();
  const { kind, label, effect, checksum, problems, notes } = entry;

  if (problems.length > 0 || !effect) {
    const more = problems.length - PROBLEMS_SHOWN;
    return (
      <Notice tone="danger" title={t("faulty", { name: label })}>
        <ul className="list-disc ps-4">
          {problems.slice(0, PROBLEMS_SHOWN).map((problem) => (
            <li key={problem}>{problem}</li>
          ))}
          {more > 0 && <li>{t("others", { count: more })}</li>}
        </ul>
      </Notice>
    );
  }
  return (
    <div className="wrap-anywhere rounded-base border px-4 py-3">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <Checkbox
          className="font-semibold"
          label={kind === "locale" ? languageName(label) : label}
          isSelected={isTicked}
          onChange={onTick}
        />
        <Badge tone={effect === "new" ? "primary" : "attention"}>{t(`effects.${effect}`)}</Badge>
      </div>
      <ul className="flex flex-col gap-1 ps-9 text-muted text-sm">
        <li>{t("checksum", { start: checksum.slice(0, 12) })}</li>
        {notes.map(({ code, items }) => (
          <li key={code}>
            {t(`notes.${code}`, {
              items: someOf(
                code === "untranslated" || code === "stale_translations"
                  ? items.map(languageName)
                  : items,
              ),
            })}
          </li>
        ))}
      </ul>
    </div>
  );
}
