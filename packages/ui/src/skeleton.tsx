import clsx from "clsx";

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
