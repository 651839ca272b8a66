import type { CommonInput } from "@playpath/game-core";
import clsx from "clsx";
import { HeartHandshake, Pause, Play, RotateCcw, Square, X } from "lucide-react";
import {
  type ComponentProps,
  type CSSProperties,
  type ReactNode,
  useLayoutEffect,
  useState,
} from "react";
import { Action } from "@/shared/access/action";
import { Control } from "@/shared/access/control";
import { useAccessProfile } from "@/shared/access/profile";
import { useVoice } from "@/shared/access/use-voice";
import { useListener, useTimeout } from "@/shared/browser/effects";
import { Fitted } from "@/shared/fit/fitted";
import {
  type Fits,
  layOutFrame,
  type Stage,
  stageAdvice,
  stageOf,
} from "@/shared/fit/frame-layout";
import { type Box, cut, over, packing, pageIn } from "@/shared/fit/page";
import { useStrings } from "@/shared/speech/strings";
import { Paused } from "./paused";
import { SettingsButton } from "./settings-button";
import { SupporterPanel } from "./supporter-panel";
import { MoreRoom, useViewport } from "./viewport";

const CORNER_PX = 40;
/** A control this wide holds the longest of the controls' words at 100%. */
const WORD_PX = 84;

interface FrameProps {
  progress: { done: number; total: number };
  paused: boolean;
  /** Play is held for as long as this is false. */
  fits: Fits;
  /** What the reserved feedback strip shows. */
  strip: ReactNode;
  /** What the supporter's panel holds. */
  panel: ReactNode;
  children(stage: Stage): ReactNode;
  onReplay(): void;
  send(input: CommonInput): void;
}

/**
 * What surrounds every game: progress, the feedback strip and the controls that never move. It is
 * exactly the viewport, and the game gets the room that is left.
 */
export function Frame(props: FrameProps) {
  const { progress, paused, fits, strip, panel, children, onReplay, send } = props;
  const t = useStrings();
  const profile = useAccessProfile();
  const { sayOwnWord } = useVoice();
  const [toggled, setToggled] = useState<boolean | null>(null);
  const panelOpen = toggled ?? profile.method === "supporter";

  const viewport = useViewport();
  const page = pageIn(viewport, profile);
  const layout = layOutFrame(page, panelOpen);
  const advice = stageAdvice(fits, viewport, profile, panelOpen);
  // This also takes back a Resume, from here or from a clinician, while the choices are hidden.
  useLayoutEffect(() => {
    if (advice && !paused) send({ type: "pause" });
  }, [advice, paused, send]);

  // With a symbol board these controls are its core words, so that none is on the screen twice.
  const asWords = profile.method === "aac";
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
    document.querySelector<HTMLElement>("main h1")?.focus({ preventScroll: true });
  }

  // One size of text for all four controls.
  const scale = Math.min(page.scale, layout.stop.width / WORD_PX);
  const placed = (box: Box) =>
    ({ shape: "fitted", style: { ...over(box), "--text-scale": scale } as CSSProperties }) as const;
  const [corner, dots] = cut(layout.progress, "end", CORNER_PX, 0);
  const stripBox = layout.strip === layout.progress ? dots : layout.strip;
  const note = !paused && !advice && strip;

  return (
    <main {...packing(page)} className="game-frame relative">
      <div style={over(dots)} className="grid place-items-center md:ps-10">
        {/* Still there for a screen reader while feedback takes its place. */}
        <div className={note && stripBox === dots ? "opacity-0" : undefined}>
          <ProgressDots {...progress} />
        </div>
      </div>
      <HoldControl
        shortcut="S"
        aria-label={t("panel.open")}
        aria-expanded={panelOpen}
        hidden={panelOpen}
        title={t("panel.open")}
        onHeld={() => setToggled(!panelOpen)}
        style={over(corner)}
        className="grid touch-none place-items-center rounded-base text-line-strong transition-colors duration-300 data-holding:bg-primary-soft data-holding:text-primary"
      >
        <HeartHandshake size={22} />
      </HoldControl>

      <div style={over(layout.stage)}>
        {advice ? (
          <MoreRoom advice={advice} />
        ) : paused ? (
          <Fitted
            as="div"
            data-stage
            className="-mx-2 box-content size-full overflow-y-auto px-2 text-base"
          >
            <Paused send={send} />
          </Fitted>
        ) : (
          children(stageOf(page, panelOpen))
        )}
      </div>
      {layout.panel && (
        <>
          <SupporterPanel box={layout.panel}>{panel}</SupporterPanel>
          <Control
            supporter
            aria-label={t("panel.close")}
            onActivate={closePanel}
            style={over(corner)}
            className="grid cursor-pointer place-items-center rounded-base text-muted hover:bg-sunken"
          >
            <X />
          </Control>
        </>
      )}

      <div role="status" style={over(stripBox)} className="pointer-events-none">
        {note}
      </div>

      <Action
        icon={RotateCcw}
        {...placed(layout.replay)}
        {...word(t(asWords ? "board.again" : "game.replay"), onReplay)}
      />
      <SettingsButton {...placed(layout.settings)} onOpen={pause} />
      <Action
        icon={paused ? Play : Pause}
        disabled={advice !== null}
        className="aria-disabled:opacity-45"
        {...placed(layout.pause)}
        {...(paused
          ? word(t("game.resume"), () => send({ type: "resume" }))
          : word(t(asWords ? "board.break" : "game.pause"), pause))}
      />
      <Action
        icon={Square}
        urgent
        {...placed(layout.stop)}
        {...word(t("game.stop"), () => send({ type: "stop", reason: "learner_stop" }))}
      />
    </main>
  );
}

/** More than this would not fit across a phone, so each dot then stands for several trials. */
const MOST_DOTS = 15;

/** Counts trials answered. It never tells right from wrong. */
function ProgressDots({ done, total }: { done: number; total: number }) {
  const t = useStrings();
  const count = Math.min(total, MOST_DOTS);
  const dots = Array.from({ length: count }, (_, index) => index + 1);
  return (
    <div
      role="progressbar"
      aria-label={t("game.progress")}
      aria-valuemin={0}
      aria-valuemax={total}
      aria-valuenow={done}
      aria-valuetext={t("game.progress.count", { done, total })}
      className="flex flex-wrap justify-center gap-1.5 sm:gap-2.5"
    >
      {dots.map((dot) => (
        <span
          key={dot}
          className={clsx(
            "size-3 rounded-full border-2 transition-colors duration-300 sm:size-3.5",
            dot * total <= done * count ? "border-primary bg-primary" : "border-line-strong",
          )}
        />
      ))}
    </div>
  );
}

const HOLD_MS = 900;

interface HoldControlProps extends Omit<ComponentProps<"button">, "onClick" | "type"> {
  onHeld(): void;
  /** A capital letter that, with Shift, does the same. */
  shortcut: string;
}

/** For the supporter: a tap, Tab or the arrow keys never set it off. */
function HoldControl({ onHeld, shortcut, ...rest }: HoldControlProps) {
  const [holding, setHolding] = useState(false);
  useTimeout(holding ? HOLD_MS : null, onHeld);
  useListener("document", "keydown", ({ code, key, shiftKey, ctrlKey, metaKey, repeat }) => {
    const matches = key === shortcut || code === `Key${shortcut}`;
    if (matches && shiftKey && !ctrlKey && !metaKey && !repeat) onHeld();
  });

  const release = () => setHolding(false);
  return (
    <button
      {...rest}
      type="button"
      tabIndex={-1}
      aria-keyshortcuts={`Shift+${shortcut}`}
      data-holding={holding || undefined}
      onPointerDown={() => setHolding(true)}
      onPointerUp={release}
      onPointerLeave={release}
      onMouseDown={(event) => event.preventDefault()}
      onContextMenu={(event) => event.preventDefault()}
    />
  );
}
