import { type ComponentProps, useEffect, useEffectEvent, useState } from "react";

const HOLD_MS = 900;

interface HoldControlProps extends Omit<ComponentProps<"button">, "onClick" | "type"> {
  onHeld(): void;
  /** A capital letter that, with Shift, does the same. */
  shortcut: string;
}

/** For the supporter: a tap, Tab or the arrow keys never set it off. */
export function HoldControl({ onHeld, shortcut, ...rest }: HoldControlProps) {
  const [holding, setHolding] = useState(false);
  const fire = useEffectEvent(onHeld);

  useEffect(() => {
    if (!holding) return;
    const timer = setTimeout(() => fire(), HOLD_MS);
    return () => clearTimeout(timer);
  }, [holding]);

  useEffect(() => {
    const onKey = ({ code, key, shiftKey, ctrlKey, metaKey, repeat }: KeyboardEvent) => {
      const matches = key === shortcut || code === `Key${shortcut}`;
      if (matches && shiftKey && !ctrlKey && !metaKey && !repeat) fire();
    };
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, [shortcut]);

  const release = () => setHolding(false);
  return (
    <button
      {...rest}
      type="button"
      tabIndex={-1}
      aria-keyshortcuts={`Shift+${shortcut}`}
      data-holding={holding || undefined}
      onPointerDown={() => setHolding(true)}
      onPointerUp={release}
      onPointerLeave={release}
      onMouseDown={(event) => event.preventDefault()}
      onContextMenu={(event) => event.preventDefault()}
    />
  );
}
