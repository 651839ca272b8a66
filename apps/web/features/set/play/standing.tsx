import { type PlayClock, playTime, type SetView } from "@playpath/game-core/set";
import { type LucideIcon, Monitor, Timer, UserRound } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useSetStrings } from "../board/card-name";

const REFRESH_MS = 250;

/** Scores and the time left. A round with no opponent, points or limit shows none of them. */
export function Standing({ view, className }: { view: SetView; className: string | undefined }) {
  const t = useSetStrings();
  const { opponent, penalty, score, timeLimitMs, clock } = view;
  const scored = opponent !== null || penalty === "point";
  if (!scored && timeLimitMs === null) return null;
  return (
    <dl className={className}>
      {scored && (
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
  );
}

function Figure(props: { icon: LucideIcon; name: string; children: ReactNode }) {
  return (
    <div className="flex items-center justify-center gap-2 rounded-base bg-sunken px-2 py-1 high-contrast:border-2 portrait:flex-1 landscape:min-w-24 lg:py-3">
      <dt>
        <props.icon aria-hidden size={22} className="text-muted" />
        <span className="sr-only">{props.name}</span>
      </dt>
      <dd dir="ltr" className="font-bold text-xl tabular-nums">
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
