import { type PlayClock, playTime } from "@playpath/game-core/cards";
import type { SetView } from "@playpath/game-core/set";
import clsx from "clsx";
import { type LucideIcon, Monitor, Timer, UserRound } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useSetStrings } from "@/kits/cards/board/card-name";
import { type Box, over } from "@/shared/fit/boxes";
import { Fitted } from "@/shared/fit/fitted";
import { isScored } from "./fit";

const REFRESH_MS = 250;

/** Scores and the time left. */
export function Standing({ view, box }: { view: SetView; box: Box }) {
  const t = useSetStrings();
  const { opponent, score, timeLimitMs, clock } = view;
  return (
    <Fitted as="div" style={over(box)} className="text-xl/none">
      <dl
        className={clsx(
          "flex gap-2 tight:gap-1",
          box.width > 200 ? "h-full *:flex-1" : "flex-col *:py-1 lg:not-tight:*:py-3",
        )}
      >
        {isScored(view) && (
          <Figure icon={UserRound} name={t("set.therapy.you")}>
            {score}
          </Figure>
        )}
        {opponent && (
          <Figure icon={Monitor} name={t("set.therapy.computer")}>
            {opponent.sets}
          </Figure>
        )}
        {timeLimitMs !== null && (
          <Figure icon={Timer} name={t("set.therapy.time_left")}>
            <TimeLeft clock={clock} limitMs={timeLimitMs} />
          </Figure>
        )}
      </dl>
    </Fitted>
  );
}

function Figure(props: { icon: LucideIcon; name: string; children: ReactNode }) {
  return (
    <div className="flex items-center justify-center gap-2 rounded-base bg-sunken px-1 high-contrast:border-2 tight:gap-1">
      <dt>
        <props.icon aria-hidden size={22} className="text-muted" />
        <span className="sr-only">{props.name}</span>
      </dt>
      <dd dir="ltr" className="font-bold tabular-nums">
        {props.children}
      </dd>
    </div>
  );
}

function TimeLeft({ clock, limitMs }: { clock: PlayClock; limitMs: number }) {
  const [now, setNow] = useState(() => performance.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(performance.now()), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.ceil((limitMs - playTime(clock, now)) / 1000));
  return (
    <span role="timer">{`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`}</span>
  );
}
