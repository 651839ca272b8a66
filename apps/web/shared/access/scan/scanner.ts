import { createRepeatGuard } from "../repeat-guard";

export interface Scannable<T> {
  readonly target: T;
  /** An answer, as opposed to a control around it. */
  readonly choice: boolean;
  /** Stop. */
  readonly urgent: boolean;
}

export interface ScanTiming {
  /** Null when only a switch moves the highlight. */
  readonly intervalMs: number | null;
  readonly minimumCueMs: number;
}

export interface ScannerOptions<T> extends ScanTiming {
  onHighlight(target: T | null): void;
  /** Says whether the press counted. */
  activate(target: T): boolean;
}

/** Moves a highlight through whatever is offered. Its clock waits on nothing, sound included. */
export function createScanner<T>(options: ScannerOptions<T>) {
  const { intervalMs, minimumCueMs } = options;
  const admitsStep = createRepeatGuard();
  let items: readonly Scannable<T>[] = [];
  let lit: Scannable<T> | null = null;
  let litAt = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let dueAt: number | null = null;
  /** When the scan is due to begin again from the top. */
  let restartAt: number | null = null;
  /** The last press was a step, so the learner is on the way somewhere. */
  let travelling = false;
  /** Choices have shown since the learner last pressed or was offered Stop. */
  let stopUnoffered = false;
  let stopOwed = false;

  let stoppedAt: number | null = null;
  let pausedMs = 0;
  /** The scan's clock, which stands still during a pause. */
  const now = () => (stoppedAt ?? performance.now()) - pausedMs;

  function awaitTurn(): void {
    clearTimeout(timer);
    if (dueAt !== null && stoppedAt === null) timer = setTimeout(advance, dueAt - now());
  }

  const indexOf = (item: Scannable<T> | null, among = items) =>
    among.findIndex(({ target }) => target === item?.target);
  const tooEarly = () => performance.now() - litAt < minimumCueMs;

  function light(item: Scannable<T> | null, forMs = intervalMs): void {
    dueAt = forMs !== null && items.length > 0 ? now() + forMs : null;
    awaitTurn();
    if (item?.urgent) stopUnoffered = stopOwed = false;
    lit = item;
    litAt = performance.now();
    options.onHighlight(item?.target ?? null);
  }

  function lightNext(): void {
    const next = restartAt === null ? (indexOf(lit) + 1) % items.length : 0;
    restartAt = null;
    light(items[next] ?? null);
  }

  function advance(): void {
    const stop = stopOwed && items.find(({ urgent }) => urgent);
    const leadInMs = Math.round((restartAt ?? 0) - now());
    if (stop) light(stop);
    else if (leadInMs > 0) light(null, leadInMs);
    else lightNext();
  }

  /** Nothing is lit for one interval, so that an eager press cannot favour the first card. */
  function leadIn(): void {
    restartAt = intervalMs === null ? null : now() + intervalMs;
  }

  const choicesFirst = (offered: readonly Scannable<T>[]) =>
    offered.toSorted((a, b) => Number(b.choice) - Number(a.choice));

  return {
    /** Starts again among other items of the same presentation, as on entering a group. */
    turnTo(offered: readonly Scannable<T>[], { lightFirst = false } = {}): void {
      items = choicesFirst(offered);
      restartAt = null;
      if (!lightFirst) leadIn();
      light(lightFirst ? (items[0] ?? null) : null);
    },

    offer(offered: readonly Scannable<T>[]): void {
      const arrivals = offered.filter((item) => indexOf(item) < 0);
      items = choicesFirst(offered);
      const survives = indexOf(lit) >= 0;
      if (arrivals.length === 0 && (survives || !lit)) return;

      if (!items.some(({ urgent }) => urgent)) {
        stopUnoffered = stopOwed = false;
      } else if (arrivals.some(({ choice }) => choice)) {
        // Trials that time out before the scan reaches Stop would otherwise hide it for good.
        stopOwed = stopUnoffered;
        stopUnoffered = true;
      }
      leadIn();
      // A highlight that is still on the screen keeps its turn.
      if (intervalMs === null) {
        if (!survives || !travelling) light(null);
      } else if (!survives) {
        if (stoppedAt === null) advance();
        else light(null);
      }
    },

    step(): void {
      if ((lit && tooEarly()) || !admitsStep(performance.now())) return;
      travelling = true;
      lightNext();
    },

    choose(): void {
      if (!lit || (tooEarly() && !lit.urgent) || !options.activate(lit.target)) return;
      travelling = stopUnoffered = stopOwed = false;
      if (intervalMs === null) return;
      leadIn();
      light(null);
    },

    /** Keeps the highlight where it is. */
    pause(): void {
      stoppedAt ??= performance.now();
      awaitTurn();
    },

    resume(): void {
      if (stoppedAt !== null) pausedMs += performance.now() - stoppedAt;
      stoppedAt = null;
      awaitTurn();
    },

    /** Puts the highlight out, and begins again from the top. */
    rewind(): void {
      leadIn();
      light(null);
    },

    dispose(): void {
      items = [];
      light(null);
    },
  };
}
