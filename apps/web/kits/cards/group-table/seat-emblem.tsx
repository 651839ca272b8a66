import type { RoomView, SeatView } from "@playpath/game-core/cards/online";
import { Stethoscope } from "lucide-react";
import { Avatar } from "@/shared/avatars/avatar";
import { hasTwin } from "./seats";

interface SeatEmblemProps {
  seat: SeatView;
  view: RoomView;
  /** Diameter in CSS pixels. */
  size: number;
}

/** Decorative: whatever holds it names the seat. */
export function SeatEmblem({ seat, view, size }: SeatEmblemProps) {
  const { label, number } = seat;
  return (
    <span
      aria-hidden
      className="relative grid shrink-0 place-items-center rounded-full bg-primary-soft text-primary"
      style={{ inlineSize: size, blockSize: size }}
    >
      {label.kind === "learner" ? (
        <Avatar name={label.avatar} size={size} />
      ) : (
        <Stethoscope size="52%" strokeWidth={1.5} />
      )}
      {hasTwin(seat, view) && (
        <b
          className="absolute -end-0.5 -bottom-0.5 grid size-[1.5em] place-items-center rounded-full bg-ink text-card leading-none"
          style={{ fontSize: Math.max(12, size / 5) }}
        >
          {number}
        </b>
      )}
    </span>
  );
}
