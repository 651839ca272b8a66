import { useId } from "react";

interface SegmentedProps<Value> {
  label: string;
  showLabel?: boolean;
  options: readonly { value: Value; label: string }[];
  value: Value;
  onChange: (value: Value) => void;
}

export function Segmented<Value extends string | number>(props: SegmentedProps<Value>) {
  const name = useId();
  return (
    <div role="radiogroup" aria-labelledby={name} className="flex items-center gap-2">
      <span id={name} className={props.showLabel ? "font-semibold text-sm" : "sr-only"}>
        {props.label}
      </span>
      <div className="flex gap-0.5 rounded-base bg-sunken p-1">
        {props.options.map(({ value, label }) => (
          <label
            key={value}
            className="has-focus-visible:focus-ring relative grid min-h-8 min-w-9 cursor-pointer place-items-center rounded-md border border-transparent px-3 font-semibold text-muted text-sm pointer-coarse:min-h-10 hover:text-ink has-checked:border-line-strong has-checked:bg-card has-checked:text-ink"
          >
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
              className="absolute inset-0 cursor-pointer appearance-none opacity-0"
            />
            {label}
          </label>
        ))}
      </div>
    </div>
  );
}
