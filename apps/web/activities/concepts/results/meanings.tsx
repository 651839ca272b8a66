import { Disclosure } from "@playpath/ui";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { type Figures, isErrorless, isMatching } from "./figures";

const MEANINGS = ["independent", "prompted", "chance", "phases"] as const;
const strong = (text: ReactNode) => <strong className="text-ink">{text}</strong>;

/** Never folded away: without these, a figure would claim more than it shows. */
export function TaskNotes({ points }: { points: readonly Figures[] }) {
  const t = useTranslations("results.meaning");
  return (
    <div className="mt-3 space-y-1 text-muted text-sm empty:hidden">
      {points.some(isMatching) && <p>{t.rich("matching", { strong })}</p>}
      {points.some(isErrorless) && <p>{t.rich("errorless", { strong })}</p>}
    </div>
  );
}

export function Meanings() {
  const t = useTranslations("results.meaning");
  return (
    <Disclosure title={t("title")} className="max-w-3xl text-muted text-sm">
      {MEANINGS.map((key) => (
        <p key={key} className="mb-2">
          {t.rich(key, { strong })}
        </p>
      ))}
    </Disclosure>
  );
}
