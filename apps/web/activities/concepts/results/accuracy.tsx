import { isErrorless, type Pooled } from "@playpath/game-core";
import type { TeachingCondition, TeachingTotals } from "@playpath/game-core/language";
import { Badge } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { CHANCE, colourOf, INDEPENDENT, Swatch } from "@/shared/charts/marks";
import { strong } from "@/shared/results/results";
import { useConceptWords } from "../wording";

/** Teaching trials under one condition. */
export type Taught = Pooled<TeachingCondition, TeachingTotals>;

/** What became of the first attempts that were not independent. */
export const FIRST_TRY_COUNTS = ["prompted", "wrong", "noResponse", "rightOnRetry"] as const;

export const LOOKS = {
  independent: INDEPENDENT,
  prompted: { shape: "diamond", colour: colourOf("prompted"), line: "6 4" },
  chance: CHANCE,
} as const;

interface Task {
  condition: { task?: string };
  chance: number | null;
}

export const isMatching = ({ condition }: Task) => condition.task === "matching";

/** Both accuracies with their counts, and the chance level that must stand beside them. */
export function AccuracyFigures({ of: { score, helped, trials, chance } }: { of: Taught }) {
  const t = useTranslations("results");
  const words = useConceptWords();
  const rows = [
    { series: "independent", count: score, share: score / trials },
    { series: "prompted", count: helped, share: helped / trials },
    { series: "chance", count: null, share: chance ?? 0 },
  ] as const;
  return (
    <dl className="space-y-1 text-sm tabular-nums">
      {rows.map(({ series, count, share }) => (
        <div key={series} className="flex items-center justify-between gap-3">
          <dt className="flex items-center gap-1.5">
            <Swatch {...LOOKS[series]} />
            {t(series)}
          </dt>
          <dd className="flex gap-1 whitespace-nowrap">
            {count !== null && <strong>{words.outOf(count, trials)} </strong>}
            <span className="w-12 text-end text-muted">{words.percent(share)}</span>
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function TaskBadges({ of }: { of: Task }) {
  const t = useTranslations("results");
  return (
    <>
      {isMatching(of) && <Badge tone="info">{t("task.matching")}</Badge>}
      {isErrorless(of) && <Badge tone="info">{t("errorless")}</Badge>}
    </>
  );
}

/** Never folded away: without these, a figure would claim more than it shows. */
export function TaskNotes({ points }: { points: readonly Taught[] }) {
  const t = useTranslations("results.meaning");
  return (
    <div className="mt-3 space-y-1 text-muted text-sm empty:hidden">
      {points.some(isMatching) && <p>{t.rich("matching", { strong })}</p>}
      {points.some(isErrorless) && <p>{t.rich("errorless", { strong })}</p>}
    </div>
  );
}
