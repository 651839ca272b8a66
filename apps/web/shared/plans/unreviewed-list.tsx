import { groupBy } from "@playpath/game-core";
import { useFormatter, useTranslations } from "next-intl";
import type { Unreviewed } from "./use-pilot";
import { useReviewWords } from "./use-review-words";

/** Exactly what keeps play a pilot. Those that lack the same sign-offs share a line. */
export function UnreviewedList({ unreviewed }: { unreviewed: Unreviewed }) {
  const t = useTranslations("pilots");
  const format = useFormatter();
  const words = useReviewWords();
  return (
    <details className="text-sm">
      <summary className="w-fit cursor-pointer rounded-sm py-1 font-semibold">
        {t("lacking", { count: unreviewed.length })}
      </summary>
      <ul className="wrap-anywhere space-y-1 pb-1">
        {groupBy(unreviewed, ({ missing }) => words.disciplines(missing)).map(({ key, items }) => (
          <li key={key}>
            <span className="font-semibold">
              {format.list(
                items.map((one) =>
                  one.isFallback ? t("fallbacks", { language: words.name(one) }) : words.name(one),
                ),
              )}
            </span>
            : {key}
          </li>
        ))}
      </ul>
      {unreviewed.some(({ kind }) => kind === "concept") && (
        <p className="pb-1 text-muted">{t("distractors")}</p>
      )}
    </details>
  );
}
