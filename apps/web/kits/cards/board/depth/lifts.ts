import { BOARD_MS } from "../durations";
import type { Piece, Span } from "../stage/stage";
import { easeOut, mix, progress } from "./pose";

interface Lift extends Span {
  readonly from: number;
  readonly to: number;
}

const heightOf = (lift: Lift | undefined, now: number) =>
  lift ? mix(lift.from, lift.to, easeOut(progress(lift, now))) : 0;

/** Eases each card up or down from wherever it has got to. */
export function createLifts() {
  let lifts = new Map<number, Lift>();
  return {
    aim(pieces: readonly Piece[], isRaised: (piece: Piece) => boolean, now: number): void {
      lifts = new Map(
        pieces.flatMap((piece) => {
          const [lift, to] = [lifts.get(piece.id), Number(isRaised(piece))];
          if (to === (lift?.to ?? 0)) return lift ? [[piece.id, lift]] : [];
          return [
            [piece.id, { from: heightOf(lift, now), to, start: now, end: now + BOARD_MS.lift }],
          ];
        }),
      );
    },
    of: ({ id }: Piece, now: number) => heightOf(lifts.get(id), now),
    spanOf: (id: number): Span | undefined => lifts.get(id),
  };
}
