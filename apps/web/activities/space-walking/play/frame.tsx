import { Pause, Play, Square, TriangleAlert } from "lucide-react";
import { type ReactNode, useState } from "react";
import { createRepeatGuard } from "@/shared/access/repeat-guard";
import { type Page, packing } from "@/shared/fit/page";
import { usePage } from "@/shared/fit/use-page";
import { Action } from "@/shared/play/action";
import styles from "./frame.module.css";
import { useWalkStrings } from "./strings";

interface FrameProps {
  paused: boolean;
  /** What the supporter needs at the moment, between the controls. */
  aid: ReactNode;
  children: ReactNode;
  onPause(): void;
  onCarryOn(): void;
  onStop(): void;
  onIncident(): void;
}

function shapeOf({ width, height, tight }: Page) {
  if (tight && width > height) return "low";
  return width < 736 ? "narrow" : "wide";
}

/** What surrounds every screen of the game: the controls that never move. */
export function Frame({ paused, aid, children, ...on }: FrameProps) {
  const t = useWalkStrings();
  const page = usePage();
  // Stop passes the shared guard, but a tremor on it must not also skip the dizziness question.
  const [admits] = useState(createRepeatGuard);
  const stop = () => admits(performance.now()) && on.onStop();
  return (
    <main {...packing(page)} data-shape={shapeOf(page)} className={`game-frame ${styles.frame}`}>
      <div className={styles.scene}>{children}</div>
      <Action
        supporter
        data-direct-touch
        shape="fitted"
        data-text-scale={100}
        icon={TriangleAlert}
        className={styles.incident}
        onActivate={on.onIncident}
      >
        {t("space.incident.open")}
      </Action>
      <div className={styles.aid}>{aid}</div>
      <Action
        icon={paused ? Play : Pause}
        shape="fitted"
        className={styles.pause}
        onActivate={paused ? on.onCarryOn : on.onPause}
      >
        {t(paused ? "game.resume" : "game.pause")}
      </Action>
      <Action icon={Square} urgent shape="fitted" className={styles.stop} onActivate={stop}>
        {t("game.stop")}
      </Action>
    </main>
  );
}
