import type { Period } from "@playpath/game-core";
import { Button } from "@playpath/ui";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { ChevronLeft, ChevronRight } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useId, useState } from "react";
import { FailureNotice } from "@/shared/staff-pages/load-states";
import { useResultsLearner } from "./learner-context";

export const isPartial = ({ first, last, total }: Period) => first > 1 || last < total;

type Unit = "playSessions" | "points" | "exposures";

/** Says which part of a history is shown. Nothing, if it is the whole. */
export function PeriodNote({ period, unit }: { period: Period; unit: Unit }) {
  const t = useTranslations("results.period");
  const { when } = useResultsLearner();
  const { first, last, total, from, to } = period;
  if (!isPartial(period) || !from || !to) return null;
  return t(unit, { first, last, total, from: when.dayAndYear(from), to: when.dayAndYear(to) });
}

interface History<Series> {
  latest: Series;
  /** The same series, that many periods before the latest. */
  fetchEarlier: (back: number) => Promise<Series | undefined>;
  unit?: Unit;
  /** Names the series, if it can change. Another one opens on its latest period. */
  about?: string;
}

/** The period on show, and a bar that names it and steps to the others. */
export function usePeriods<Series extends { period: Period } | undefined>(
  history: History<Series>,
) {
  const { latest, fetchEarlier, unit = "playSessions", about = "" } = history;
  const t = useTranslations("results.period");
  const [asked, setAsked] = useState({ about, back: 0 });
  const back = asked.about === about ? asked.back : 0;
  const earlier = useQuery({
    queryKey: ["period", useId(), about, back],
    queryFn: async () => ({ about, series: await fetchEarlier(back) }),
    enabled: back > 0,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const series = (back > 0 && earlier.data?.about === about && earlier.data.series) || latest;
  if (!series || !isPartial(series.period)) return { series, bar: null };

  const { period } = series;
  // It steps from the period on show, so that a slow answer or a failure skips none.
  const stepTo = (to: number, isDisabled: boolean) => ({
    size: "small" as const,
    isDisabled,
    isPending: earlier.isFetching && back === to,
    onPress: () => (to === back ? earlier.refetch() : setAsked({ about, back: to })),
  });
  const bar = (
    <>
      <div className="flex flex-wrap items-center justify-between gap-2 rounded-base bg-paper px-3 py-2 text-sm">
        <p role="status" className="flex-1 basis-64">
          <strong>
            <PeriodNote {...{ period, unit }} />
          </strong>{" "}
          {unit !== "exposures" && <span className="text-muted">{t("only")}</span>}
        </p>
        <div className="flex gap-2">
          <Button icon={ChevronLeft} {...stepTo(period.back + 1, period.first === 1)}>
            {t("earlier")}
          </Button>
          <Button
            icon={ChevronRight}
            className="flex-row-reverse"
            {...stepTo(period.back - 1, period.back === 0)}
          >
            {t("later")}
          </Button>
        </div>
      </div>
      <FailureNotice error={earlier.error} />
    </>
  );
  return { series, bar };
}

/** Draws one period of a history, under its bar. */
export function Periods<Series extends { period: Period }>({
  children,
  ...history
}: History<Series> & { children: (series: Series) => ReactNode }) {
  const { series, bar } = usePeriods(history);
  return (
    <div className="space-y-3">
      {bar}
      {children(series)}
    </div>
  );
}
