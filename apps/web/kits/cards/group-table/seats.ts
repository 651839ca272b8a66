import type { RoomView, SeatView } from "@playpath/game-core/cards/online";

const avatarOf = ({ label }: SeatView) => (label.kind === "learner" ? label.avatar : null);

/** Learners who share an avatar are told apart by their seats' numbers. */
export const hasTwin = (seat: SeatView, { seats }: RoomView) =>
  seats.some((other) => other.number !== seat.number && avatarOf(other) === avatarOf(seat));

/** In the round in play or last played. Undefined for a seat that was not dealt in. */
export const figuresOf = ({ player }: SeatView, { match }: RoomView) =>
  player === null ? undefined : match?.players[player]?.figures;

export const setsTogether = ({ match }: RoomView) =>
  match?.players.reduce((sum, { figures }) => sum + figures.sets, 0) ?? 0;
