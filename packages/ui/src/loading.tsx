import clsx from "clsx";
import { LoaderCircle } from "lucide-react";

interface SpinnerProps {
  /** Without a label the spinner is decorative. */
  label?: string;
  size?: number;
}

export function Spinner({ label, size = 18 }: SpinnerProps) {
  const wheel = <LoaderCircle size={size} className="shrink-0 animate-spin" />;
  if (!label) return wheel;
  return (
    <span role="status" className="inline-flex text-muted">
      {wheel}
      <span className="sr-only">{label}</span>
    </span>
  );
}

interface SkeletonProps {
  /** Label one skeleton in a group, so that a screen reader hears of the wait once. */
  label?: string;
  className?: string;
}

export function Skeleton({ label, className = "h-24" }: SkeletonProps) {
  return (
    <div
      role={label ? "status" : undefined}
      className={clsx("animate-pulse rounded-base bg-line/55", className)}
    >
      {label && <span className="sr-only">{label}</span>}
    </div>
  );
}
