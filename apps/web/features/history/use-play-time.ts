import { useFormatter } from "next-intl";

/** Formats the instants of a learner's play, in that learner's time zone. */
export function usePlayTime(timeZone: string) {
  const format = useFormatter();
  const day = { day: "numeric", month: "short", timeZone } as const;
  const date = { ...day, weekday: "short", year: "numeric" } as const;
  const time = { hour: "2-digit", minute: "2-digit", timeZone } as const;
  return {
    day: (instant: string) => format.dateTime(new Date(instant), day),
    date: (instant: string) => format.dateTime(new Date(instant), date),
    time: (instant: string) => format.dateTime(new Date(instant), time),
    moment: (instant: string) => format.dateTime(new Date(instant), { ...date, ...time }),
  };
}
