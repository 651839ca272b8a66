import clsx from "clsx";
import { type ReactNode, useEffect, useRef } from "react";

/** In the clinician's preview, focusing or scrolling would pull them out of the form around it. */
export const isIdlePreview = () => window.parent !== window && !document.hasFocus();

/**
 * Where focus starts on each screen, so that it favours no choice. It leaves alone a focus that
 * has survived the change of screen: a learner may be on the way to Stop.
 */
export function Heading({ className, children }: { className?: string; children: ReactNode }) {
  const element = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    scrollTo(0, 0);
    if (isIdlePreview()) return;
    if (document.activeElement === document.body) element.current?.focus({ preventScroll: true });
  }, []);
  return (
    <h1 ref={element} tabIndex={-1} className={clsx("shadow-none outline-none", className)}>
      {children}
    </h1>
  );
}
