import { useState } from "react";
import { useTimeout } from "@/shared/browser/effects";
import { type Loaded, useLoaded } from "./use-loaded";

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
