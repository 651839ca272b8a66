import { sumOf } from "@playpath/game-core";
import clsx from "clsx";
import { useFormatter, useTranslations } from "next-intl";
import type { Outputs } from "@/shared/api/trpc";

type Figures = Outputs["results"]["list"][number]["assignments"][number]["adherence"];
type Day = Figures["weeks"][number]["days"][number];

const MARKS = {
  met: "rounded-full bg-primary",
  part: "rounded-full border-2 border-primary bg-linear-to-t from-50% from-primary to-50% to-card",
  abandoned: "scale-75 rotate-45 border-3 border-attention",
  unended: "rounded-full border-2 border-line-strong border-dashed",
  paused: "scale-y-15 bg-line-strong",
  none: "scale-30 rounded-full bg-line-strong",
} as const;

export type MarkKind = keyof typeof MARKS;

function markOf({ doseMet, completed, abandoned, unended, paused }: Day): MarkKind {
  if (completed > 0) return doseMet ? "met" : "part";
  if (abandoned > 0) return "abandoned";
  if (unended > 0) return "unended";
  return paused ? "paused" : "none";
}

export const Mark = ({ kind }: { kind: MarkKind }) => (
  <span aria-hidden className={clsx("inline-block size-4 shrink-0 align-middle", MARKS[kind])} />
);

/** A calendar of practice against the dose. It has no heading of its own. */
export function Adherence({ adherence, note }: { adherence: Figures; note?: string }) {
  const t = useTranslations("adherence");
  const marks = useTranslations("history.marks");
  const format = useFormatter();
  const { weeks, weeksJudged, weeksMet } = adherence;
  // The days are already the learner's own, so no time zone may shift them.
  const date = (day: string) =>
    format.dateTime(new Date(day), { day: "numeric", month: "short", timeZone: "UTC" });
  const weekday = (day: string, width: "narrow" | "long") =>
    format.dateTime(new Date(day), { weekday: width, timeZone: "UTC" });
  const days = weeks.flatMap((week) => week.days);
  const total = (key: "completed" | "abandoned") => sumOf(days, (day) => day[key]);
  const times = [...new Set(days.flatMap((day) => (day.assigned ? day.timesPerDay : [])))];

  return (
    <div className="flex flex-col gap-3 text-sm">
      <p>
        {t("totals", { completed: total("completed"), abandoned: total("abandoned") })}{" "}
        {weeksJudged > 0 && t("weeksMet", { met: weeksMet, weeks: weeksJudged })}
      </p>
      <table className="w-full max-w-xl text-center tabular-nums">
        <caption className="sr-only">{t("caption")}</caption>
        <thead className="text-muted text-xs">
          <tr className="*:py-1 *:font-semibold">
            <th scope="col" className="text-start">
              {t("week")}
            </th>
            {weeks[0]?.days.map(({ day }) => (
              <th key={day} scope="col" aria-label={weekday(day, "long")}>
                {weekday(day, "narrow")}
              </th>
            ))}
            <th scope="col" className="text-end">
              {t("daysMet")}
            </th>
          </tr>
        </thead>
        <tbody>
          {weeks.map((week) => (
            <tr key={week.monday} className="h-8 border-t">
              <th scope="row" className="whitespace-nowrap text-start font-normal">
                {date(week.monday)}
              </th>
              {week.days.map((day) => {
                const { completed, abandoned, unended } = day;
                const when = date(day.day);
                const words = t("day", {
                  date: day.dateUncertain ? marks("uncertain", { when }) : when,
                  completed,
                  abandoned,
                  unended,
                  paused: `${day.paused}`,
                });
                return (
                  <td key={day.day}>
                    {day.assigned && (
                      <span role="img" aria-label={words} title={words}>
                        <Mark kind={markOf(day)} />
                        {day.dateUncertain && "?"}
                      </span>
                    )}
                  </td>
                );
              })}
              <td className="whitespace-nowrap text-end">
                {t(week.whole ? "ofDays" : "partWeek", { met: week.daysMet, days: week.daysAsked })}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <ul className="flex flex-wrap gap-x-4 gap-y-1 text-muted text-xs">
        {(["met", "part", "abandoned", "unended", "paused"] as const)
          .filter((kind) => kind === "met" || days.some((day) => markOf(day) === kind))
          .map((kind) => (
            <li key={kind} className="flex items-center gap-1.5">
              <Mark kind={kind} />
              {t(`key.${kind}`, { times: times.length === 1 ? Math.max(...times) : 0 })}
            </li>
          ))}
        {days.some((day) => day.dateUncertain) && <li>? {marks("dateUncertain")}</li>}
      </ul>
      <p className="text-muted text-xs">
        {t("method")} {note}
      </p>
    </div>
  );
}
