import { useEffect, useEffectEvent, useState } from "react";
import type { Store } from "@/learner/storage/store";
import { kindOf, type ProblemKind } from "@/shared/play/problem";

export interface Loaded<T> {
  readonly value?: T;
  readonly problem?: ProblemKind;
}

/**
 * Loads whenever `key` changes and, if a store is given, whenever that does. The last outcome
 * stands until the next arrives, and an overtaken one is dropped.
 */
export function useLoaded<T>(key: string, load: () => Promise<T>, store?: Store): Loaded<T> {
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
