import { type ComponentProps, useState } from "react";
import { useListener, useTimeout } from "@/shared/browser/effects";

const HOLD_MS = 900;

interface HoldControlProps extends Omit<ComponentProps<"button">, "onClick" | "type"> {
  onHeld(): void;
  /** A capital letter that, with Shift, does the same. */
  shortcut: string;
}

/** For the supporter: a tap, Tab or the arrow keys never set it off. */
export function HoldControl({ onHeld, shortcut, ...rest }: HoldControlProps) {
  const [holding, setHolding] = useState(false);
  useTimeout(holding ? HOLD_MS : null, onHeld);
  useListener("document", "keydown", ({ code, key, shiftKey, ctrlKey, metaKey, repeat }) => {
    const matches = key === shortcut || code === `Key${shortcut}`;
    if (matches && shiftKey && !ctrlKey && !metaKey && !repeat) onHeld();
  });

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
