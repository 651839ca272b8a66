import { type DateTimeFormatOptions, useFormatter, useTranslations } from "next-intl";

export interface Dated {
  startedAt: string;
  dateUncertain: boolean;
}

/** Formats instants in a learner's time zone. Given play, it says so if the date is uncertain. */
export function usePlayTime(timeZone: string) {
  const format = useFormatter();
  const t = useTranslations("history.marks");
  const as = (options: DateTimeFormatOptions) => (at: string | Dated) => {
    const play = typeof at === "string" ? { startedAt: at, dateUncertain: false } : at;
    const when = format.dateTime(new Date(play.startedAt), { ...options, timeZone });
    return play.dateUncertain ? t("uncertain", { when }) : when;
  };
  const day = { day: "numeric", month: "short" } as const;
  const date = { ...day, weekday: "short", year: "numeric" } as const;
  const time = { hour: "2-digit", minute: "2-digit" } as const;
  return {
    day: as(day),
    dayAndYear: as({ dateStyle: "medium" }),
    date: as(date),
    time: as(time),
    moment: as({ ...date, ...time }),
  };
}
