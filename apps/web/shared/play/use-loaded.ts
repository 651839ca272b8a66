import { useEffect, useEffectEvent, useState } from "react";

import { useTimeout } from "@/shared/browser/effects";
import { kindOf, type ProblemKind } from "@/shared/play/problem";

type Changing = { subscribe(listener: () => void): () => void };

interface Loaded<T> {
  readonly value?: T;
  readonly problem?: ProblemKind;
}

/**
 * Loads whenever `key` changes and, if a store is given, whenever that does. The last outcome
 * stands until the next arrives, and an overtaken one is dropped.
 */
export function useLoaded<T>(key: string, load: () => Promise<T>, store?: Changing): Loaded<T> {
  const [loaded, setLoaded] = useState<Loaded<T>>({});
  const loadLatest = useEffectEvent(load);

  useEffect(() => {
    let latest = 0;
    async function run(): Promise<void> {
      const turn = ++latest;
      const outcome = await loadLatest().then(
        (value) => ({ value }),
        (error: unknown) => {
          console.warn(error);
          return { problem: kindOf(error) };
        },
      );
      if (turn === latest) setLoaded(outcome);
    }
    void run();
    const unsubscribe = store?.subscribe(run);
    return () => {
      latest++;
      unsubscribe?.();
    };
  }, [key, store]);

  return loaded;
}

const RETRY_MS = 3_000;

/** For what a screen can do without, and so offers no "Try again": it keeps trying by itself. */
export function useWhenReachable<T>(key: string, load: () => Promise<T>): Loaded<T> {
  const [attempt, setAttempt] = useState(0);
  const loaded = useLoaded(`${key} ${attempt}`, load);
  useTimeout(
    loaded.problem === "unreachable" ? RETRY_MS : null,
    () => setAttempt(attempt + 1),
    loaded,
  );
  return loaded;
}
