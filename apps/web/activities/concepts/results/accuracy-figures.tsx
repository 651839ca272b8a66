import { Badge } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { PilotBadge } from "@/shared/charts/play-marks";
import { type Figures, isErrorless, isMatching, rightWithPrompt } from "./figures";
import { SeriesKey } from "./series-mark";
import { useWording } from "./use-wording";

/** Both accuracies with their counts, and the chance level that must stand beside them. */
export function AccuracyFigures({ figures }: { figures: Figures }) {
  const t = useTranslations("results");
  const words = useWording();
  const rows = [
    { series: "independent", count: figures.independent, share: figures.independentAccuracy },
    { series: "prompted", count: rightWithPrompt(figures), share: figures.promptedAccuracy },
    { series: "chance", count: null, share: figures.chance },
  ] as const;
  return (
    <dl className="space-y-1 text-sm tabular-nums">
      {rows.map(({ series, count, share }) => (
        <div key={series} className="flex items-center justify-between gap-3">
          <dt className="flex items-center gap-1.5">
            <SeriesKey series={series} />
            {t(series)}
          </dt>
          <dd className="flex gap-1 whitespace-nowrap">
            {count !== null && <strong>{words.outOf(count, figures.firstAttempts)} </strong>}
            <span className="w-12 text-end text-muted">{words.percent(share)}</span>
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** What a reader must know before taking a figure at its word. */
export function Caveats({ of }: { of: Pick<Figures, "condition" | "pilot"> }) {
  const t = useTranslations("results");
  return (
    <span className="flex flex-wrap gap-1 empty:hidden">
      {isMatching(of) && <Badge tone="info">{t("task.matching")}</Badge>}
      {isErrorless(of) && <Badge tone="info">{t("errorless")}</Badge>}
      {of.pilot && <PilotBadge />}
    </span>
  );
}
