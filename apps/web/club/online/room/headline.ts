import { type ResultView, type RoomKind, seatGoingThrough } from "@playpath/game-core/cards/online";

/** How a round went for the player in this seat. */
export function headlineOf(kind: RoomKind, { placings }: ResultView, seat: number) {
  const own = placings.find((placing) => placing.seat === seat);
  const level = placings.filter(({ rank }) => rank === 1).length > 1;
  if (!own || own.forfeited) return "forfeited";
  if (own.rank > 1) return "lost";
  if (!level) return "won";
  if (kind !== "tournament") return "tied";
  return seatGoingThrough(placings) === seat ? "wonTieBreak" : "lostTieBreak";
}
