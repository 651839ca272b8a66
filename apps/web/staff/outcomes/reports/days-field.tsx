import { type Days, daysInput } from "@playpath/clinic/inputs";
import { calendarDay, DAY_MS } from "@playpath/game-core";
import { Select, TextField } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { useState } from "react";

const LENGTHS = { today: 1, week: 7, month: 30, quarter: 90 };

type Period = keyof typeof LENGTHS | "sinceNote" | "all" | "chosen";

function lastDays(length: number, timeZone: string) {
  const to = calendarDay(Date.now(), timeZone);
  return { from: new Date(Date.parse(to) - (length - 1) * DAY_MS).toISOString().slice(0, 10), to };
}

/** A choice of period. `days` is null while the dates typed make none. */
export function useDays(initial: Period, timeZone: string) {
  const [period, setPeriod] = useState(initial);
  const [typed, setTyped] = useState(() => lastDays(LENGTHS.month, timeZone));
  const parsed = daysInput.safeParse(typed);

  function days(): Days | null {
    if (period === "chosen") return parsed.data ?? null;
    return period === "all" || period === "sinceNote" ? {} : lastDays(LENGTHS[period], timeZone);
  }
  const field = (end: keyof Days) => ({
    value: typed[end],
    onChange: (day: string) => setTyped({ ...typed, [end]: day }),
    error: parsed.error?.issues.find(({ path }) => path[0] === end)?.message,
  });
  return { period, setPeriod, days: days(), field };
}

interface DaysFieldProps {
  choice: ReturnType<typeof useDays>;
  periods: readonly Period[];
}

export function DaysField({ choice, periods }: DaysFieldProps) {
  const t = useTranslations("reports.days");
  return (
    <div className="flex flex-wrap items-start gap-3">
      <Select
        label={t("label")}
        options={periods.map((value) => ({ value, label: t(value) }))}
        value={choice.period}
        onChange={choice.setPeriod}
        className="w-52 max-sm:w-full"
      />
      {choice.period === "chosen" && (
        <div className="flex gap-3 *:w-40 *:min-w-0 max-sm:w-full max-sm:*:flex-1">
          <TextField type="date" label={t("from")} {...choice.field("from")} />
          <TextField type="date" label={t("to")} {...choice.field("to")} />
        </div>
      )}
    </div>
  );
}
