import type { Label, RoomView, SeatView } from "@playpath/game-core/cards/online";
import { LOOKS } from "@/club/play/match-words";
import type { MatchPlayer } from "@/kits/cards/match/props";
import type { Following } from "@/kits/cards/room/use-room";

/** What each screen of a room is given. */
export interface Seated extends Following {
  readonly view: RoomView;
  readonly own: SeatView;
  /** Asks first, if leaving would forfeit. */
  leave(): void;
}

export const nameOf = (label: Label) => (label.kind === "player" ? label.name : "");

/** `place` counts from 0 among those who are shown together. */
export const playerAt = (place: number, name: string): MatchPlayer => ({
  ...(LOOKS[place] ?? LOOKS[0]),
  name,
});
