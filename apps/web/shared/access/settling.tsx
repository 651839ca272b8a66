import { createContext, type ReactNode, useContext, useEffect, useState } from "react";

/** How long a run of presses lasts after one that has no rhythm to go by. */
const RUN_MS = 1_500;
/** Presses further apart than this are no rhythm. */
const SLOWEST_BEAT_MS = 3_000;
/** About the size of a control. */
const SAME_PLACE_PX = 96;

interface Press {
  readonly at: number;
  /** Null for a gamepad or a mat. */
  readonly point: { readonly x: number; readonly y: number } | null;
}

const samePlace = ({ point: a }: Press, { point: b }: Press) =>
  a && b ? Math.hypot(a.x - b.x, a.y - b.y) <= SAME_PLACE_PX : a === b;

/** Follows someone who may be pressing without looking. Their run ends once a beat is well overdue. */
export function createPressRun() {
  let recent: Press[] = [];
  let endsAt = Number.NEGATIVE_INFINITY;
  return {
    endsAt: () => endsAt,
    note(press: Press): void {
      recent = recent.filter(({ at }) => press.at - at <= SLOWEST_BEAT_MS);
      const beatMs = press.at - (recent.findLast((one) => samePlace(one, press)) ?? press).at;
      endsAt = Math.max(endsAt, press.at + Math.max(RUN_MS, 1.5 * beatMs));
      recent.push(press);
    },
  };
}

/** Long enough to notice that the screen has changed. */
const NOTICE_MS = 1_000;
/** On the way back to play. It is shorter than a considered answer, so that it costs none. */
const RETURN_MS = 500;
/** So that a tremor cannot lock the learner out. */
const LONGEST_MS = 10_000;

interface Change {
  readonly interruption: string | null;
  readonly settled: boolean;
}

const Unsettled = createContext<Change | null>(null);

function usePressRun() {
  const [run] = useState(createPressRun);
  useEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const note = (point: { x: number; y: number } | null) =>
      run.note({ at: performance.now(), point });
    // Some assistive technology sends a mouse's events and no pointer's.
    for (const type of ["pointerdown", "mousedown"] as const) {
      addEventListener(type, ({ clientX: x, clientY: y }) => note({ x, y }), options);
    }
    addEventListener("gamepadpress", () => note(null), options);
    return () => listening.abort();
  }, [run]);
  return run;
}

interface SettlingProps {
  /** Names the screen that stands in place of play, such as a pause or an ending. Null in play. */
  interruption: string | null;
  children: ReactNode;
}

/**
 * Keeps a press that was meant for one screen from landing on the next. The controls that arrive
 * with an interruption are disabled until whoever was pressing has stopped. Stop never waits, nor
 * does a control that was there before.
 */
export function Settling({ interruption, children }: SettlingProps) {
  const run = usePressRun();
  const [change, setChange] = useState<Change>({ interruption, settled: interruption === null });
  if (change.interruption !== interruption) setChange({ interruption, settled: false });

  useEffect(() => {
    if (change.settled) return;
    const latest = performance.now() + LONGEST_MS;
    let timer = setTimeout(look, change.interruption === null ? RETURN_MS : NOTICE_MS);
    function look(): void {
      const waitMs = Math.min(run.endsAt(), latest) - performance.now();
      if (change.interruption !== null && waitMs > 0) timer = setTimeout(look, waitMs);
      else setChange((now) => (now === change ? { ...change, settled: true } : now));
    }
    return () => clearTimeout(timer);
  }, [change, run]);

  return <Unsettled value={change.settled ? null : change}>{children}</Unsettled>;
}

export const useIsSettling = () => useContext(Unsettled) !== null;

/** Whether the caller came with a screen that has yet to settle. */
export function useIsArriving(): boolean {
  const change = useContext(Unsettled);
  const [arriving, setArriving] = useState(change !== null);
  if (arriving && change === null) setArriving(false);
  return arriving;
}
