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
