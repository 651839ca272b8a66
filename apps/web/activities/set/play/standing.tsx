import type { PlayClock } from "@playpath/game-core/cards";
import type { SetView } from "@playpath/game-core/set";
import clsx from "clsx";
import { type LucideIcon, Monitor, Timer, UserRound } from "lucide-react";
import type { ReactNode } from "react";
import { useSetStrings } from "@/kits/cards/board/card-name";
import { clockText, useSecondsUntil } from "@/kits/cards/match/play-time";
import { type Box, over } from "@/shared/fit/boxes";
import { Fitted } from "@/shared/fit/fitted";
import { isScored } from "./fit";

/** Scores and the time left. */
export function Scores({ view, box }: { view: SetView; box: Box }) {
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
  return <span role="timer">{clockText(useSecondsUntil(clock, limitMs) * 1_000)}</span>;
}
