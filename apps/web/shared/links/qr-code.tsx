import { create } from "qrcode";
import { useMemo } from "react";

/** The blank border that scanners need, in modules. */
const QUIET_ZONE = 4;

interface QrCodeProps {
  text: string;
  label: string;
  className?: string;
}

export function QrCode({ text, label, className }: QrCodeProps) {
  const { side, path } = useMemo(() => {
    const { size, data } = create(text).modules;
    const squares = Array.from(data, (dark, index) =>
      dark
        ? `M${(index % size) + QUIET_ZONE} ${Math.floor(index / size) + QUIET_ZONE}h1v1h-1z`
        : "",
    );
    return { side: size + 2 * QUIET_ZONE, path: squares.join("") };
  }, [text]);

  return (
    <svg
      viewBox={`0 0 ${side} ${side}`}
      role="img"
      aria-label={label}
      shapeRendering="crispEdges"
      className={className}
    >
      <rect width={side} height={side} className="fill-card" />
      <path d={path} className="fill-ink" />
    </svg>
  );
}
