import clsx from "clsx";
import { useTranslations } from "next-intl";
import { Mark, type MarkKind } from "@/shared/charts/adherence";
import type { Calendar, Wording } from "./evidence";

type Day = Calendar["days"][number];

const DAY_MS = 24 * 60 * 60 * 1000;
const WEEK = [0, 1, 2, 3, 4, 5, 6];

/** Completed and abandoned play each keep their own mark, even on one day. */
export function marksOf({ completed, abandoned, unended, met, assigned }: Day): MarkKind[] {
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

export function Month({
  month,
  days,
  words,
}: {
  month: string;
  days: readonly Day[];
  words: Wording;
}) {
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
