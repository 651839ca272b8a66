import { type RefObject, useEffect, useState } from "react";

/** Whether a box holds more than it shows. A change of `content` has it measured afresh. */
export function useOverflowing(box: RefObject<Element | null>, content: string): boolean {
  const [overflowing, setOverflowing] = useState(false);
  useEffect(() => {
    const element = box.current;
    if (!element) return;
    const observer = new ResizeObserver(() =>
      setOverflowing(element.scrollHeight > element.clientHeight + 1),
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, [box, content]);
  return overflowing;
}
