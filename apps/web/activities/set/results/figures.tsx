import { ATTRIBUTES } from "@playpath/game-core/cards";
import { type BoardTotals, ratesOf, rungAt, type SetTally } from "@playpath/game-core/set";
import { useFormatter, useTranslations } from "next-intl";
import { Bar } from "@/shared/charts/figure-table";
import { CHANCE, colourOf, INDEPENDENT, Swatch } from "@/shared/charts/marks";
import { useOutcomeWords } from "@/shared/outcomes/wording";

export const SERIES = {
  independentAccuracy: INDEPENDENT,
  chance: { ...CHANCE, shape: "cross" },
  setsPerMinute: { ...INDEPENDENT, shape: "square" },
  hintsPerBoard: { shape: "diamond", colour: colourOf("prompted"), line: true },
} as const;

type Series = keyof typeof SERIES;

export const ALL_SERIES = Object.keys(SERIES) as Series[];

/** Gives each figure, with the counts behind it. */
export function useFigures() {
  const t = useTranslations("setResults");
  const format = useFormatter();
  const words = useOutcomeWords();
  const percent = (share: number | null) => (share === null ? t("none") : words.percent(share));
  const decimal = (rate: number | null) =>
    rate === null
      ? t("none")
      : format.number(rate, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  return (of: BoardTotals): Record<Series, { value: string; counts: string | null }> => ({
    independentAccuracy: {
      value: percent(of.independentAccuracy),
      counts: words.outOf(of.independent, of.firstAttempts),
    },
    chance: { value: percent(of.chance), counts: null },
    setsPerMinute: {
      value: decimal(of.setsPerMinute),
      counts: t("found", { count: of.setsFound, seconds: Math.round(of.activeMs / 1000) }),
    },
    hintsPerBoard: {
      value: decimal(of.hintsPerBoard),
      counts: t("hintsOn", { count: of.hintsUsed, boards: of.firstAttempts }),
    },
  });
}

export function PointFigures({ of }: { of: BoardTotals }) {
  const t = useTranslations("setResults.series");
  const figures = useFigures()(of);
  return (
    <dl className="space-y-1.5 text-sm tabular-nums">
      {ALL_SERIES.map((series) => (
        <div key={series} className="flex items-start justify-between gap-3">
          <dt className="flex items-center gap-1.5">
            <Swatch shape={SERIES[series].shape} colour={SERIES[series].colour} />
            {t(series)}
          </dt>
          <dd className="text-end">
            <strong>{figures[series].value}</strong>{" "}
            <span className="block text-muted text-xs">{figures[series].counts}</span>
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** The tally must be of one condition. */
export function AttributeErrors({ tally, rung }: { tally: SetTally; rung: number }) {
  const t = useTranslations("setResults");
  const words = useOutcomeWords();
  const { errorRates } = ratesOf(tally);
  if (ATTRIBUTES.every((name) => errorRates[name] === null)) {
    return <p className="text-sm">{t("errors.none")}</p>;
  }
  return (
    <div className="space-y-2 text-sm">
      <dl className="grid grid-cols-[auto_1fr] items-center gap-x-3 gap-y-1.5 tabular-nums">
        {ATTRIBUTES.map((name) => {
          const [rate, { broken, possible }] = [errorRates[name], tally.errors[name]];
          return (
            <div key={name} className="contents">
              <dt>{t(`attribute.${name}`)}</dt>
              <dd className="flex items-center gap-3">
                <Bar share={rate ?? 0} fill="bg-chart-prompted" />
                <span className="w-32 text-end text-muted">
                  {rate === null ? (
                    t("errors.notPossible")
                  ) : (
                    <>
                      <strong className="text-ink">{words.outOf(broken, possible)}</strong> (
                      {words.percent(rate)})
                    </>
                  )}
                </span>
              </dd>
            </div>
          );
        })}
      </dl>
      <p className="text-muted">
        {t(rungAt(rung).varying === 1 ? "errors.oneVaries" : "errors.lead")}
      </p>
    </div>
  );
}
