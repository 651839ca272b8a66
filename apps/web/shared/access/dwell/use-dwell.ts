import { type RefObject, useEffect, useEffectEvent, useState } from "react";
import { activate, isForLearner, watchControls } from "../controls";
import { createDwell, type Point } from "./dwell";

/** Each dwell is a new object, even on the same control. */
export interface Dwelling {
  readonly box: DOMRect;
}

/** Dwells on the learner's controls within `scope` that `allows` lets through. */
export function useDwell(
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
