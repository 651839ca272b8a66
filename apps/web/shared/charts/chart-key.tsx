import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { those } from "@/shared/outcomes/wording";
import type { Changing, ChartData } from "./chart";
import { phasesOf } from "./layout";
import { Legend } from "./marks";

interface ChartKeyProps<Point> extends ChartData<Point> {
  /** Lists only this many phases, around the point at this position. */
  only?: { count: number; around: number } | undefined;
}

/** A chart's legend, then its phases: their conditions with what changed in bold, or what changed. */
export function ChartKey<Point extends Changing>({ only, ...data }: ChartKeyProps<Point>) {
  const t = useTranslations("results.chart");
  const { points, traces, notes = [], facetsOf } = data;
  const phases = phasesOf(points);
  const { count, around } = only ?? { count: phases.length, around: 0 };
  const current = phases.findIndex(({ to }) => around <= to);
  const start = Math.max(0, Math.min(current - Math.floor(count / 2), phases.length - count));
  const bold = (text: ReactNode) => <strong className="text-ink">{text}</strong>;
  return (
    <>
      <Legend of={traces}>
        {those(...notes).map((note) => (
          <li key={note} className="text-muted">
            {note}
          </li>
        ))}
      </Legend>
      {facetsOf && (
        <ul className="text-muted text-sm">
          {phases.slice(start, start + count).map(({ letter, first }) => (
            <li key={letter}>
              {phases.length > 1 && bold(`${t("phase", { letter })} `)}
              {Object.entries(facetsOf(first))
                .filter(([, text]) => text)
                .map(([facet, text], index) => (
                  <span key={facet}>
                    {index > 0 && " · "}
                    {first.changes.includes(facet) ? bold(text) : text}
                  </span>
                ))}
            </li>
          ))}
        </ul>
      )}
      {!facetsOf && data.changeAt && phases.length > 1 && (
        <ul className="flex flex-wrap gap-x-3 text-muted text-sm">
          {phases.map(({ letter, first }) => (
            <li key={letter}>
              {bold(letter)} {data.changeAt?.(first)}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
