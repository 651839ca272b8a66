import { calendarDay } from "@playpath/game-core";
import type { Whereabouts } from "@playpath/game-core/club";
import { useEffect, useState } from "react";

const MINUTE_MS = 60_000;

const hereAndNow = (): Whereabouts => ({
  now: Date.now(),
  timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
});

const dayAndZone = ({ now, timeZone }: Whereabouts) => `${calendarDay(now, timeZone)} ${timeZone}`;

/** Changes with the date or the zone. It looks on the minute, since days differ in length. */
export function useWhereabouts(): Whereabouts {
  const [where, setWhere] = useState(hereAndNow);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    function look(): void {
      const present = hereAndNow();
      setWhere((last) => (dayAndZone(last) === dayAndZone(present) ? last : present));
      clearTimeout(timer);
      timer = setTimeout(look, MINUTE_MS - (present.now % MINUTE_MS));
    }
    look();
    document.addEventListener("visibilitychange", look);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", look);
    };
  }, []);
  return where;
}
