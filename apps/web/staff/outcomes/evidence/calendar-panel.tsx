import { Button } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { Mark } from "@/shared/charts/adherence";
import { FigureTable } from "@/shared/charts/figure-table";
import { Legend } from "@/shared/charts/marks";
import { Panel } from "@/shared/charts/panel";
import { timeZoneLabel } from "@/shared/forms/time-zone-field";
import { Folded } from "@/shared/staff-pages/show-more";
import type { Calendar, EvidenceProps } from "./evidence";
import { useWording } from "./evidence";
import { Month, marksOf } from "./month";

const MONTHS_SHOWN = 3;
const DAYS_AT_A_TIME = 100;
const KINDS = ["met", "part", "abandoned", "unended", "none"] as const;
const COUNTS = ["completed", "abandoned", "unended"] as const;

const countsOf = (of: Pick<Calendar, (typeof COUNTS)[number]>) => COUNTS.map((name) => of[name]);

export function CalendarPanel({ evidence, timeZone }: EvidenceProps & { timeZone: string }) {
  const t = useTranslations("evidence.calendar");
  const words = useWording(evidence);
  const [everyMonth, setEveryMonth] = useState(false);
  const { days, doses, completed, abandoned } = evidence.calendar;
  const months = [...new Set(days.map(({ day }) => day.slice(0, 7)))];
  const practised = days.filter((day) => day.completed > 0).length;
  const counts = COUNTS.map((name) => t(name));

  const byAssignment = (
    <FigureTable
      label={t("byAssignment")}
      columns={[t("assignment"), t("dose"), t("weeksMet"), ...counts]}
      sections={[
        {
          key: "doses",
          rows: doses.map((dose) => ({
            key: dose.assignmentId,
            heading: words.assignment(dose.assignmentId),
            cells: [
              t("doseIs", { times: dose.timesPerDay, days: dose.daysPerWeek }),
              dose.weeks > 0 ? words.outOf(dose.weeksMet, dose.weeks) : t("noWholeWeek"),
              ...countsOf(dose),
            ],
          })),
        },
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
            columns={[t("date"), t("dosesMet"), ...counts]}
            sections={[
              {
                key: "days",
                rows: shown.map((day) => ({
                  key: day.day,
                  heading: words.day(day.day, {
                    weekday: "short",
                    day: "numeric",
                    month: "short",
                    year: "numeric",
                  }),
                  cells: [words.outOf(day.met, day.assigned), ...countsOf(day)],
                })),
              },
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
