import type { CommonInput } from "@playpath/game-core";
import clsx from "clsx";
import { HeartHandshake, Pause, Play, RotateCcw, Square } from "lucide-react";
import { type ReactNode, useState } from "react";
import { HoldControl } from "@/features/access/hold-control";
import { useAccessProfile } from "@/features/access/profile";
import { useStrings } from "../content/strings";
import { SettingsButton } from "../settings/settings-button";
import { useVoice } from "../use-voice";
import { Action } from "./action";
import styles from "./frame.module.css";
import { Paused } from "./paused";
import { ProgressDots } from "./progress-dots";
import { SupporterPanel } from "./supporter-panel";

interface FrameProps {
  progress: { done: number; total: number };
  paused: boolean;
  /** What the reserved feedback strip shows. */
  strip: ReactNode;
  /** What the supporter's panel holds. */
  panel: ReactNode;
  children: ReactNode;
  onReplay(): void;
  send(input: CommonInput): void;
}

/** What surrounds every game: progress, the feedback strip and the controls that never move. */
export function Frame({ progress, paused, strip, panel, children, onReplay, send }: FrameProps) {
  const t = useStrings();
  const { method, textScale } = useAccessProfile();
  const { sayOwnWord } = useVoice();
  const [toggled, setToggled] = useState<boolean | null>(null);
  const panelOpen = toggled ?? method === "supporter";

  // With a symbol board these controls are its core words, so that none is on the screen twice.
  const asWords = method === "aac";
  const word = (children: string, act: () => void) => ({
    children,
    onActivate() {
      if (asWords) sayOwnWord(children);
      act();
    },
  });
  const pause = () => send({ type: "pause" });
  function closePanel(): void {
    setToggled(false);
    document.querySelector<HTMLElement>("[data-stage] h1")?.focus({ preventScroll: true });
  }

  return (
    <main className={styles.frame} data-enlarged={textScale > 100 || undefined}>
      <div className={clsx(styles.progress, "relative grid place-items-center pe-10 md:ps-10")}>
        <ProgressDots {...progress} />
        <HoldControl
          shortcut="S"
          aria-label={t("panel.open")}
          aria-expanded={panelOpen}
          title={t("panel.open")}
          onHeld={() => setToggled(!panelOpen)}
          className="absolute -end-3 grid size-12 touch-none place-items-center rounded-full text-line-strong transition-colors duration-300 data-holding:bg-primary-soft data-holding:text-primary"
        >
          <HeartHandshake size={22} />
        </HoldControl>
      </div>

      <div className={clsx(styles.stage, "flex gap-x-6 gap-y-4 portrait:flex-col")}>
        {/* The padding is room for a card's rings, which a scrolling box would cut off. */}
        <div
          data-stage
          className="-mx-4 -my-3 min-h-0 min-w-0 flex-1 overflow-y-auto overscroll-contain px-4 py-3"
        >
          {paused ? <Paused send={send} /> : children}
        </div>
        {panelOpen && <SupporterPanel onClose={closePanel}>{panel}</SupporterPanel>}
      </div>

      <div role="status" className={clsx(styles.strip, "flex items-center justify-center")}>
        {!paused && strip}
      </div>

      <Action
        icon={RotateCcw}
        className={styles.replay}
        {...word(t(asWords ? "board.again" : "game.replay"), onReplay)}
      />
      <SettingsButton className={styles.settings} onOpen={pause} />
      <Action
        icon={paused ? Play : Pause}
        className={styles.pause}
        {...(paused
          ? word(t("game.resume"), () => send({ type: "resume" }))
          : word(t(asWords ? "board.break" : "game.pause"), pause))}
      />
      <Action
        icon={Square}
        urgent
        className={styles.stop}
        {...word(t("game.stop"), () => send({ type: "stop", reason: "learner_stop" }))}
      />
    </main>
  );
}
