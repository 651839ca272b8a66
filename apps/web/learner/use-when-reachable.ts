import { useEffect, useState } from "react";
import { type Loaded, useLoaded } from "./use-loaded";

const RETRY_MS = 3_000;

/** For what a screen can do without, and so offers no "Try again": it keeps trying by itself. */
export function useWhenReachable<T>(key: string, load: () => Promise<T>): Loaded<T> {
  const [attempt, setAttempt] = useState(0);
  const loaded = useLoaded(`${key} ${attempt}`, load);
  useEffect(() => {
    if (loaded.problem !== "unreachable") return;
    const timer = setTimeout(() => setAttempt((last) => last + 1), RETRY_MS);
    return () => clearTimeout(timer);
  }, [loaded]);
  return loaded;
}
