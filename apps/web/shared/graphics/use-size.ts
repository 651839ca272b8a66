import { type RefObject, useEffectEvent, useLayoutEffect, useRef, useState } from "react";

/** Measures before the first paint, so that cards never appear at one size and jump to another. */
export function useSize() {
  const ref = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  useOnResize(ref, (element) => {
    const { width, height } = element.getBoundingClientRect();
    setSize({ width, height });
  });
  return [ref, size] as const;
}

/** Measures before the first paint, and whenever the element's size or `key` changes. */
export function useOnResize(
  ref: RefObject<Element | null>,
  measure: (element: Element) => void,
  key?: unknown,
): void {
  const measureNow = useEffectEvent(measure);
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    measureNow(element);
    const observer = new ResizeObserver(() => measureNow(element));
    observer.observe(element);
    return () => observer.disconnect();
  }, [ref, key]);
}
