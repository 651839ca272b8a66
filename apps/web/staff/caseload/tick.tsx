import type { KeyboardEvent } from "react";

interface TickProps {
  label: string;
  checked: boolean | "some";
  /** `extend` is true while Shift is held. */
  onChange: (checked: boolean, extend: boolean) => void;
  onKeyDown: (event: KeyboardEvent<HTMLInputElement>) => void;
}

/** A table's checkbox. It lies above its row's link, with a margin for fingers. */
export function Tick({ label, checked, onChange, onKeyDown }: TickProps) {
  return (
    <label className="relative z-1 -m-3 grid size-11 cursor-pointer place-items-center">
      <input
        type="checkbox"
        aria-label={label}
        checked={checked === true}
        ref={(input) => {
          if (input) input.indeterminate = checked === "some";
        }}
        onChange={({ target, nativeEvent }) =>
          onChange(target.checked, nativeEvent instanceof MouseEvent && nativeEvent.shiftKey)
        }
        onKeyDown={onKeyDown}
        className="size-5 cursor-pointer scroll-my-32 accent-primary"
      />
    </label>
  );
}
