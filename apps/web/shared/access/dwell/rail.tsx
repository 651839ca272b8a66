import { ChevronDown, ChevronUp, Eye, EyeClosed } from "lucide-react";
import { type RefObject, useEffect, useEffectEvent, useRef, useState } from "react";
import { useInterval } from "@/shared/browser/effects";
import { useStrings } from "@/shared/speech/strings";
import styles from "../access.module.css";
import { Action } from "../action";
import { activate, isForLearner, watchControls } from "../controls";
import { createDwell, type Point } from "./dwell";

/** Of the visible height, so that nothing is scrolled past unseen. */
const SCROLL_SHARE = 0.5;

/** Runs dwell, and gives the eyes somewhere to rest, a way to turn it off and a way to scroll. */
export function DwellRail({
  scope,
  dwellMs,
}: {
  scope: RefObject<Element | null>;
  dwellMs: number;
}) {
  const t = useStrings();
  const [resting, setResting] = useState(false);
  const dwelling = useDwell(
    scope,
    dwellMs,
    (control) => !resting || control.matches("[data-rest]"),
  );
  const scroller = useScroller();
  const scroll = (direction: number) => () =>
    scroller?.scrollBy(0, direction * SCROLL_SHARE * scroller.clientHeight);

  return (
    <aside aria-label={t("access.rest")} className={styles.rail}>
      <Action
        data-rest
        icon={resting ? Eye : EyeClosed}
        tone={resting ? "primary" : "plain"}
        onActivate={() => setResting(!resting)}
      >
        {t(resting ? "access.wake" : "access.rest")}
      </Action>
      <p className={styles.restArea}>
        <span className="sr-only">{t(resting ? "access.resting" : "access.rest_area")}</span>
      </p>
      {scroller && (
        <>
          <Action icon={ChevronUp} onActivate={scroll(-1)}>
            {t("access.scroll_up")}
          </Action>
          <Action icon={ChevronDown} onActivate={scroll(1)}>
            {t("access.scroll_down")}
          </Action>
        </>
      )}
      {dwelling && <Ring dwelling={dwelling} dwellMs={dwellMs} />}
    </aside>
  );
}

/** Each dwell is a new object, even on the same control. */
interface Dwelling {
  readonly box: DOMRect;
}

/** Dwells on the learner's controls within `scope` that `allows` lets through. */
function useDwell(
  scope: RefObject<Element | null>,
  dwellMs: number,
  allows: (control: Element) => boolean,
): Dwelling | null {
  const [dwelling, setDwelling] = useState<Dwelling | null>(null);
  const targetAt = useEffectEvent(({ x, y }: Point) => {
    const control = document.elementFromPoint(x, y)?.closest("button");
    if (!control || !scope.current?.contains(control)) return null;
    return isForLearner(control) && allows(control) ? control : null;
  });

  useEffect(() => {
    const dwell = createDwell({
      dwellMs,
      targetAt: (point) => targetAt(point),
      onDwell: (control) => setDwelling(control && { box: control.getBoundingClientRect() }),
      activate: (control) => activate(control, "eye_gaze"),
    });
    const running = new AbortController();
    const options = { capture: true, signal: running.signal };
    const away = () => dwell.look(null);

    function onMove({ pointerType, clientX: x, clientY: y }: PointerEvent): void {
      if (pointerType !== "touch") dwell.look({ x, y });
    }

    addEventListener("pointermove", onMove, options);
    addEventListener(
      "pointerout",
      ({ relatedTarget, pointerType }) => relatedTarget || pointerType === "touch" || away(),
      options,
    );
    document.addEventListener("visibilitychange", dwell.cancel, options);
    // A click must not be followed by a dwell on the same control.
    addEventListener("pointerdown", dwell.cancel, options);
    addEventListener("click", dwell.cancel, options);
    addEventListener("keydown", ({ key }) => key === "Escape" && dwell.cancel(), options);
    addEventListener("scroll", dwell.refresh, options);
    watchControls(document.body, dwell.refresh, running.signal);
    return () => {
      running.abort();
      dwell.cancel();
    };
  }, [dwellMs]);

  return dwelling;
}

const CIRCLE = { cx: 40, cy: 40, r: 30, fill: "none" };

/** At the control's centre, which draws the gaze away from its edges. */
function Ring({ dwelling, dwellMs }: { dwelling: Dwelling; dwellMs: number }) {
  const arc = useRef<SVGCircleElement>(null);
  // Animated by script because it is information, which reduced motion must not skip.
  useEffect(() => {
    const filling = arc.current?.animate({ strokeDashoffset: [1, 0] }, dwellMs);
    return () => filling?.cancel();
  }, [dwelling, dwellMs]);

  const { x, y, width, height } = dwelling.box;
  return (
    <svg
      aria-hidden
      data-dwell-ring
      viewBox="0 0 80 80"
      style={{ left: x + width / 2, top: y + height / 2 }}
      className="pointer-events-none fixed z-50 size-[80px] -translate-1/2 -rotate-90"
    >
      <circle {...CIRCLE} strokeWidth={18} className="stroke-ink" />
      <circle {...CIRCLE} strokeWidth={14} className="stroke-card" />
      <circle
        {...CIRCLE}
        ref={arc}
        pathLength={1}
        strokeDasharray={1}
        strokeWidth={10}
        className="stroke-ink"
      />
    </svg>
  );
}

/** No event says that a box has begun to overflow. */
const LOOK_MS = 300;

/** Less than this hides only a margin. */
const OVERFLOW_PX = 16;

const overflowing = () =>
  [document.documentElement, ...document.querySelectorAll("[data-stage]")].find(
    (box) => box.scrollHeight > box.clientHeight + OVERFLOW_PX,
  );

/** The page or the game's stage, if either has more than it can show. */
function useScroller(): Element | undefined {
  const [scroller, setScroller] = useState<Element>();
  useInterval(LOOK_MS, () => setScroller(overflowing()));
  return scroller;
}
