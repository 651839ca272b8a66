import type { PlayClock } from "@playpath/game-core/cards";
import type { LucideIcon } from "lucide-react";
import { useSetStrings } from "../board/card-name";
import { useSecondsUntil } from "./play-time";
import styles from "./signs.module.css";

interface CountdownProps {
  icon: LucideIcon;
  clock: PlayClock;
  /** In play time. */
  until: number;
}

export function Countdown({ icon: Icon, clock, until }: CountdownProps) {
  const t = useSetStrings();
  const seconds = useSecondsUntil(clock, until);
  return (
    <span
      role="timer"
      aria-label={t("set.match.seconds_left", { seconds })}
      className={styles.countdown}
    >
      <Icon aria-hidden size="1em" strokeWidth={2.5} />
      {seconds}
    </span>
  );
}
