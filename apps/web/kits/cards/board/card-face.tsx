import type { Card } from "@playpath/game-core/cards";
import { DEFAULT_APPEARANCE, type FaceAppearance } from "./appearance";
import { FACE_VIEW_BOX, FaceArt } from "./face/face-art";

interface CardFaceProps {
  card: Card;
  appearance?: Partial<FaceAppearance> | undefined;
  /** Without one, the picture is hidden from screen readers. */
  label?: string | undefined;
  className?: string | undefined;
}

/** A still card, three wide to two high. It needs no strings, so staff pages can show it too. */
export function CardFace({ card, appearance, label, className }: CardFaceProps) {
  return (
    <svg
      viewBox={FACE_VIEW_BOX}
      role="img"
      aria-label={label}
      aria-hidden={label === undefined || undefined}
      className={className}
    >
      <rect
        x={-148}
        y={-98}
        width={296}
        height={196}
        rx={20}
        strokeWidth={appearance?.highContrast ? 4 : 2}
        className={
          appearance?.highContrast ? "fill-card stroke-ink" : "fill-card stroke-line-strong"
        }
      />
      <g transform="scale(0.95)">
        <FaceArt card={card} appearance={{ ...DEFAULT_APPEARANCE, ...appearance }} />
      </g>
    </svg>
  );
}
