import { type ComponentProps, useLayoutEffect, useRef } from "react";

const STEP = 0.92;

const overflows = (box: Element) =>
  box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;

function shrink(box: HTMLElement, leastPx: number): void {
  box.style.removeProperty("--text-scale");
  box.dataset.fitted = "whole";
  const spills = () => [box, ...box.querySelectorAll("button")].some(overflows);
  if (!spills()) return;

  const style = getComputedStyle(box);
  let scale = Number(style.getPropertyValue("--text-scale"));
  const least = (scale * leastPx) / Number.parseFloat(style.fontSize);
  while (scale > least) {
    scale = Math.max(least, scale * STEP);
    box.style.setProperty("--text-scale", String(scale));
    if (!spills()) return;
  }
  box.dataset.fitted = "broken";
}

interface FittedProps extends Omit<ComponentProps<"span">, "ref"> {
  as?: "span" | "div";
  /** The size below which its own text never goes. Long words break instead. */
  leastPx?: number;
}

/**
 * A box whose size is settled from outside. Its text is as near the learner's size as lets all of
 * it show, in whole words. It needs a `text-` class of its own.
 */
export function Fitted({ as: Tag = "span", leastPx = 12, ...rest }: FittedProps) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = element.current;
    if (!box) return;
    const refit = () => shrink(box, leastPx);
    refit();
    const [sizes, words] = [new ResizeObserver(refit), new MutationObserver(refit)];
    sizes.observe(box, { box: "border-box" });
    words.observe(box, { subtree: true, childList: true, characterData: true });
    const scaled = box.closest("[data-text-scale]");
    if (scaled) words.observe(scaled, { attributeFilter: ["data-text-scale"] });
    document.fonts.addEventListener("loadingdone", refit);
    return () => {
      sizes.disconnect();
      words.disconnect();
      document.fonts.removeEventListener("loadingdone", refit);
    };
  }, [leastPx]);
  return <Tag {...rest} ref={element} />;
}
