import type { ScanPlan } from "../plan";
import type { Switch } from "./switches";

export type Pressed = Switch | "screen";

export interface SwitchListener {
  down(pressed: Pressed): void;
  up(pressed: Pressed): void;
  /** Whatever was held was not let go on purpose, as when the window loses the focus. */
  cancel(): void;
}

type Scan = Record<"step" | "choose" | "pause" | "resume" | "rewind", () => void>;

/** What pressing, holding and letting go of a switch do to the scan. */
export function switchActions(
  scan: Scan,
  { choose, whileHeld }: Pick<ScanPlan, "choose" | "whileHeld">,
  holdMs: number,
): SwitchListener {
  let held: { pressed: Pressed; counts: boolean } | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function count(pressed: Pressed): void {
    held = { pressed, counts: true };
    if (whileHeld) scan.rewind();
    else if (pressed === "screen" || choose.includes(pressed)) scan.choose();
    else scan.step();
    scan.resume();
  }

  function rest(): void {
    clearTimeout(timer);
    held = null;
    if (whileHeld) {
      scan.pause();
      scan.rewind();
    } else scan.resume();
  }

  rest();
  return {
    down(pressed) {
      if (held && whileHeld) return;
      clearTimeout(timer);
      if (holdMs === 0) return count(pressed);
      held = { pressed, counts: false };
      // The press is for what is lit as it begins, however long it takes to count.
      scan.pause();
      timer = setTimeout(count, holdMs, pressed);
    },
    up(pressed) {
      if (held?.pressed !== pressed) return;
      if (whileHeld && held.counts) scan.choose();
      rest();
    },
    cancel: rest,
  };
}
