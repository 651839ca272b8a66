/** A picture of a figure that the words beside it give. */
export function Meter({ value, of }: { value: number; of: number }) {
  return (
    <span aria-hidden className="block h-2.5 overflow-clip rounded-full bg-ink/15">
      <span
        className="block h-full rounded-full bg-primary"
        style={{ inlineSize: `${of > 0 ? (100 * value) / of : 0}%` }}
      />
    </span>
  );
}
