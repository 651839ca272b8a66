import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";

interface TableProps {
  label: string;
  className?: string;
  /** A `thead` and a `tbody`, whose rows hold `HeaderCell` and `Cell`. */
  children: ReactNode;
}

/** Made for a `flush` card. It scrolls sideways when it cannot fit. */
export function Table({ label, className, children }: TableProps) {
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for form controls
    <div
      role="group"
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      className={clsx("focus-visible:focus-ring-inset relative overflow-x-auto", className)}
    >
      <table className="w-full [&_tbody_tr]:border-t">
        <caption className="sr-only">{label}</caption>
        {children}
      </table>
    </div>
  );
}

interface Numeric {
  /** Aligns figures on their last digit. */
  numeric?: boolean;
}

const cellStyle = (numeric?: boolean) =>
  clsx(
    "px-3 py-3 first:ps-4 last:pe-4 sm:last:pe-6 sm:first:ps-6",
    numeric ? "text-end" : "text-start",
  );

export function HeaderCell({
  numeric,
  scope = "col",
  className,
  ...props
}: ComponentProps<"th"> & Numeric) {
  const look = scope === "col" && "text-muted text-sm";
  return (
    <th
      scope={scope}
      {...props}
      className={clsx(cellStyle(numeric), "font-semibold", look, className)}
    />
  );
}

export function Cell({ numeric, className, ...props }: ComponentProps<"td"> & Numeric) {
  return <td {...props} className={clsx(cellStyle(numeric), className)} />;
}

type Column = string | ({ label: ReactNode; className?: string } & Numeric);

/** A table's one row of headings. A column that is false is left out. */
export function TableHead({
  columns,
  className,
}: {
  columns: readonly (Column | false)[];
  className?: string;
}) {
  const headings = columns
    .filter((column) => column !== false)
    .map((column) => (typeof column === "string" ? { label: column } : column));
  return (
    <thead className={className}>
      <tr>
        {[...headings.entries()].map(([place, { label, ...look }]) => (
          <HeaderCell key={place} {...look}>
            {label}
          </HeaderCell>
        ))}
      </tr>
    </thead>
  );
}
