import { DAY_MS } from "@playpath/game-core";
import { Button } from "@playpath/ui";
import clsx from "clsx";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { Mark, type MarkKind } from "@/shared/charts/adherence";
import { FigureTable } from "@/shared/charts/figure-table";
import { Legend } from "@/shared/charts/marks";
import { Panel } from "@/shared/charts/panel";
import { timeZoneLabel } from "@/shared/forms/time-zone-field";
import { Folded } from "@/shared/staff-pages/show-more";
import { type Calendar, type EvidenceProps, useWording, type Wording } from "./evidence";

const MONTHS_SHOWN = 3;
const DAYS_AT_A_TIME = 100;
const KINDS = ["met", "part", "abandoned", "unended", "none"] as const;
const COUNTS = ["completed", "abandoned", "unended"] as const;

const WHOLE_DATE = { weekday: "short", day: "numeric", month: "short", year: "numeric" } as const;

export function CalendarPanel({ evidence, timeZone }: EvidenceProps & { timeZone: string }) {
  const t = useTranslations("evidence.calendar");
  const words = useWording(evidence);
  const [everyMonth, setEveryMonth] = useState(false);
  const { days, doses, completed, abandoned } = evidence.calendar;
  const months = [...new Set(days.map(({ day }) => day.slice(0, 7)))];
  const practised = days.filter((day) => day.completed > 0).length;
  const counts = COUNTS.map((name) => ({
    label: t(name),
    cell: (of: Record<typeof name, number>) => of[name],
  }));

  const byAssignment = (
    <FigureTable
      label={t("byAssignment")}
      className="max-h-112"
      sections={[{ rows: doses }]}
      columns={[
        { label: t("assignment"), cell: (dose) => words.assignment(dose.assignmentId) },
        {
          label: t("dose"),
          cell: (dose) => t("doseIs", { times: dose.timesPerDay, days: dose.daysPerWeek }),
        },
        {
          label: t("weeksMet"),
          cell: ({ weeks, weeksMet }) =>
            weeks > 0 ? words.outOf(weeksMet, weeks) : t("noWholeWeek"),
        },
        ...counts,
      ]}
    />
  );
  const chart = (
    <>
      <div className="grid @3xl:grid-cols-3 @lg:grid-cols-2 gap-x-8 gap-y-4">
        {months.slice(everyMonth ? 0 : -MONTHS_SHOWN).map((month) => (
          <Month key={month} {...{ month, days, words }} />
        ))}
      </div>
      {months.length > MONTHS_SHOWN && (
        <Button size="small" onPress={() => setEveryMonth(!everyMonth)}>
          {t(everyMonth ? "latestMonths" : "allMonths", { count: months.length })}
        </Button>
      )}
      <Legend>
        {KINDS.filter((kind) => days.some((day) => marksOf(day).includes(kind))).map((kind) => (
          <li key={kind}>
            <Mark kind={kind} />
            {t(`key.${kind}`)}
          </li>
        ))}
      </Legend>
      {byAssignment}
    </>
  );
  const table = (
    <>
      <Folded items={days.toReversed()} step={DAYS_AT_A_TIME}>
        {(shown) => (
          <FigureTable
            label={t("byDay")}
            className="max-h-112"
            sections={[{ rows: shown }]}
            columns={[
              { label: t("date"), cell: ({ day }) => words.day(day, WHOLE_DATE) },
              { label: t("dosesMet"), cell: ({ met, assigned }) => words.outOf(met, assigned) },
              ...counts,
            ]}
          />
        )}
      </Folded>
      {byAssignment}
    </>
  );
  return (
    <Panel
      title={t("title")}
      reading={
        days.length > 0
          ? t("reading", { practised, days: days.length, completed, abandoned })
          : t("none")
      }
      method={t("method", { timeZone: timeZoneLabel(timeZone) })}
      views={days.length > 0 ? { chart, table } : null}
    />
  );
}

type Day = Calendar["days"][number];

const WEEK = [0, 1, 2, 3, 4, 5, 6];

/** Completed and abandoned play each keep their own mark, even on one day. */
function marksOf({ completed, abandoned, unended, met, assigned }: Day): MarkKind[] {
  const marks = [
    completed > 0 && (met === assigned ? "met" : "part"),
    abandoned > 0 && "abandoned",
    unended > 0 && "unended",
  ] as const;
  const kinds = marks.filter((mark) => mark !== false);
  return kinds.length > 0 ? kinds : ["none"];
}

/** The dates of each week that touches a month, given as YYYY-MM, Monday first. */
function weeksIn(month: string): string[][] {
  const first = new Date(`${month}-01`);
  const monday = +first - ((first.getUTCDay() + 6) % 7) * DAY_MS;
  return Array.from({ length: 6 }, (_, week) =>
    WEEK.map((day) => new Date(monday + (7 * week + day) * DAY_MS).toISOString().slice(0, 10)),
  ).filter((dates) => dates.some((date) => date.startsWith(month)));
}

function Month({ month, days, words }: { month: string; days: readonly Day[]; words: Wording }) {
  const t = useTranslations("evidence.calendar");
  const marks = useTranslations("history.marks");
  const weeks = weeksIn(month);

  function cell(date: string) {
    const day = days.find((one) => one.day === date);
    const number = Number(date.slice(8));
    if (!day) return <span className="block pt-1 text-muted">{number}</span>;
    const { dateUncertain, ...counts } = day;
    const when = words.day(date, { day: "numeric", month: "long" });
    const told = t("day", { ...counts, date: dateUncertain ? marks("uncertain", { when }) : when });
    return (
      <span
        role="img"
        aria-label={told}
        title={told}
        className={clsx(
          "block h-full rounded-md pt-1",
          day.completed > 0 ? "bg-primary-soft" : "bg-paper",
        )}
      >
        {number}
        {dateUncertain && "?"}
        <span className="flex justify-center">
          {marksOf(day).map((kind) => (
            <Mark key={kind} kind={kind} />
          ))}
        </span>
      </span>
    );
  }

  return (
    <table className="w-full table-fixed self-start text-center text-xs tabular-nums">
      <caption className="pb-1 text-start font-bold text-sm">
        {words.day(`${month}-01`, { month: "long", year: "numeric" })}
      </caption>
      <thead className="text-muted">
        <tr>
          {weeks[0]?.map((date) => (
            <th key={date} scope="col" aria-label={words.day(date, { weekday: "long" })}>
              {words.day(date, { weekday: "narrow" })}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {weeks.map((dates) => (
          <tr key={dates[0]}>
            {dates.map((date) => (
              <td key={date} className="h-11.5 p-0.5 align-top">
                {date.startsWith(month) && cell(date)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
