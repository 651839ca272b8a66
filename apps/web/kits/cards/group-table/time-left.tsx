import type { MatchView } from "@playpath/game-core/cards";
import { Timer } from "lucide-react";
import { useSetStrings } from "../board/card-name";
import { clockText, useSecondsUntil } from "../match/play-time";

export function TimeLeft({ clock, limitMs }: { clock: MatchView["clock"]; limitMs: number }) {
  const t = useSetStrings();
  return (
    <span role="timer" className="flex items-center gap-1.5 text-muted tabular-nums">
      <Timer aria-hidden size="1.1em" />
      <span className="sr-only">{t("set.match.time_left")}</span>
      <span dir="ltr">{clockText(useSecondsUntil(clock, limitMs) * 1_000)}</span>
    </span>
  );
}
