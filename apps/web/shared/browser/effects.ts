import { useEffect, useEffectEvent } from "react";

// Each calls the function that its caller last rendered with, so none starts again for a new one.

/** Acts after the first render, and whenever `key` changes. */
export function useOnChange(key: unknown, act: () => unknown): void {
  const actNow = useEffectEvent(act);
  useEffect(() => void actNow(), [key]);
}

/** Acts once, after a delay that begins again if it or `key` changes. Null sets no timer. */
export function useTimeout(delayMs: number | null, act: () => unknown, key?: unknown): void {
  const actNow = useEffectEvent(act);
  useEffect(() => {
    if (delayMs === null) return;
    const timer = setTimeout(() => actNow(), delayMs);
    return () => clearTimeout(timer);
  }, [delayMs, key]);
}

export function useInterval(everyMs: number, act: () => unknown): void {
  const actNow = useEffectEvent(act);
  useEffect(() => {
    const timer = setInterval(() => actNow(), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
}

interface Events {
  window: WindowEventMap;
  document: DocumentEventMap;
}

/** The target goes by its name, since a page is first rendered where neither exists. */
export function useListener<
  Target extends keyof Events,
  Type extends keyof Events[Target] & string,
>(target: Target, type: Type, hear: (event: Events[Target][Type]) => unknown): void {
  const hearNow = useEffectEvent(hear);
  useEffect(() => {
    const listener = (event: Event) => hearNow(event as Events[Target][Type]);
    globalThis[target].addEventListener(type, listener);
    return () => globalThis[target].removeEventListener(type, listener);
  }, [target, type]);
}
