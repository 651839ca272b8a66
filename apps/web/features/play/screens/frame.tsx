import type { CommonInput } from "@playpath/game-core";
import clsx from "clsx";
import { HeartHandshake, Pause, Play, RotateCcw, Square, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Control } from "@/features/access/control";
import { HoldControl } from "@/features/access/hold-control";
import { useStrings } from "../content/strings";
import { Action } from "./action";
import styles from "./frame.module.css";
import { Paused } from "./paused";
import { ProgressDots } from "./progress-dots";

/** Tailwind's `lg`: from here up, the supporter's panel stands beside the stage. */
const BESIDE_STAGE = "(width >= 64rem)";

interface FrameProps {
  progress: { done: number; total: number };
  paused: boolean;
  /** What the reserved feedback strip shows. */
  strip: ReactNode;
  /** Calling `uncover` closes the panel on a screen where it hides the stage. */
  panel(uncover: () => void): ReactNode;
  children: ReactNode;
  onReplay(): void;
  send(input: CommonInput): void;
}

/** What surrounds every game: progress, the feedback strip and the controls that never move. */
export function Frame({ progress, paused, strip, panel, children, onReplay, send }: FrameProps) {
  const t = useStrings();
  const [panelOpen, setPanelOpen] = useState(false);
  const uncover = () => setPanelOpen(matchMedia(BESIDE_STAGE).matches);

  return (
    <main className={styles.frame}>
      <div className={clsx(styles.progress, "relative grid place-items-center")}>
        <ProgressDots {...progress} />
        <HoldControl
          shortcut="S"
          aria-label={t("panel.open")}
          aria-expanded={panelOpen}
          title={t("panel.open")}
          onHeld={() => setPanelOpen((open) => !open)}
          className="absolute -end-3 grid size-12 touch-none place-items-center rounded-full text-line-strong transition-colors duration-300 data-holding:bg-primary-soft data-holding:text-primary"
        >
          <HeartHandshake size={22} />
        </HoldControl>
      </div>

      <div className={clsx(styles.stage, "relative flex gap-6")}>
        <div className="min-w-0 grow">{paused ? <Paused send={send} /> : children}</div>
        {panelOpen && (
          <section
            aria-label={t("panel.title")}
            className="z-20 flex shrink-0 animate-fade-in flex-col gap-3 overflow-y-auto rounded-base border bg-card px-4 pt-2 pb-4 shadow-soft max-lg:absolute max-lg:inset-0 lg:w-92"
          >
            <div className="flex items-center justify-between">
              <h2 className="font-bold text-lg">{t("panel.title")}</h2>
              <Control
                aria-label={t("panel.close")}
                onActivate={() => setPanelOpen(false)}
                className="-me-2 grid size-11 cursor-pointer place-items-center rounded-base text-muted hover:bg-sunken"
              >
                <X />
              </Control>
            </div>
            {panel(uncover)}
          </section>
        )}
      </div>

      <div role="status" className={clsx(styles.strip, "flex items-center justify-center")}>
        {!paused && strip}
      </div>

      <div className={clsx(styles.controls, "touch-none *:z-30")}>
        <Action icon={RotateCcw} onActivate={onReplay}>
          {t("game.replay")}
        </Action>
        <Action
          icon={paused ? Play : Pause}
          onActivate={() => send({ type: paused ? "resume" : "pause" })}
        >
          {t(paused ? "game.resume" : "game.pause")}
        </Action>
        <Action
          icon={Square}
          urgent
          onActivate={() => send({ type: "stop", reason: "learner_stop" })}
        >
          {t("game.stop")}
        </Action>
      </div>
    </main>
  );
}
