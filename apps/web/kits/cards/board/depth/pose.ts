import { BOARD_MS } from "../props";
import type { Place } from "../stage/layout";
import { deckOf, type Piece, type Script, type Span } from "../stage/stage";

/** Where a card appears on the screen, and how it is held there. Angles are in radians. */
interface Pose extends Place {
  /** Pixels above the other cards. */
  readonly altitude: number;
  readonly scale: number;
  /** About its long axis. At pi it is face down. */
  readonly flip: number;
  readonly spin: number;
}

const clamp = (value: number) => Math.max(0, Math.min(1, value));
const progress = ({ start, end }: Span, now: number) =>
  now >= end ? 1 : clamp((now - start) / (end - start));
const mix = (from: number, to: number, share: number) => from + (to - from) * share;
const easeOut = (t: number) => 1 - (1 - t) ** 3;
const easeInOut = (t: number) => t * t * (3 - 2 * t);

function placeAt({ place, move }: Piece, still: boolean, now: number): Place {
  if (!move) return place;
  const share = still ? Number(now >= move.start) : easeInOut(progress(move, now));
  const between = (key: keyof Place) => mix(move.from[key], place[key], share);
  return { x: between("x"), y: between("y"), width: between("width"), height: between("height") };
}

/** Null while the card is off the table. `lift` runs from 0 to 1. */
export function poseOf(
  piece: Piece,
  { space, still }: Script,
  lift: number,
  now: number,
): Pose | null {
  const { arrival, move, departure, verdict } = piece;
  if ((arrival && now < arrival.start) || (departure && now >= departure.end)) return null;
  const place = placeAt(piece, still, now);
  const pose = { ...place, altitude: 0, scale: 1, flip: 0, spin: 0 };
  if (still) return pose;

  const { width, height } = place;
  pose.y -= lift * 0.03 * height;
  pose.scale += lift * 0.03;
  pose.altitude += lift * 0.16 * height;
  if (move) pose.altitude += 0.1 * height * Math.sin(Math.PI * progress(move, now));
  if (verdict?.kind === "invalid") {
    const t = clamp((now - verdict.start) / BOARD_MS.shake);
    const swing = Math.sin(6 * Math.PI * t) * (1 - t);
    pose.x += 0.05 * width * swing;
    pose.spin += 0.025 * swing;
  }
  if (arrival) {
    const t = progress(arrival, now);
    const deck = deckOf(space, place);
    const toGo = 1 - easeOut(t);
    pose.spin += (0.6 * toGo * (deck.x - place.x)) / space.width;
    pose.x = mix(pose.x, deck.x, toGo);
    pose.y = mix(pose.y, deck.y, toGo);
    pose.flip = Math.PI * (1 - easeInOut(clamp((t - 0.35) / 0.65)));
    // High enough for its edge to clear the table as it turns over.
    pose.altitude += height * (0.55 * Math.sin(pose.flip) + 0.3 * (1 - t));
  }
  if (departure) {
    const t = progress(departure, now);
    pose.x = mix(pose.x, departure.to.x, t * t);
    pose.y = mix(pose.y, departure.to.y, t * t);
    pose.altitude += height * easeOut(t);
    pose.scale *= 1 - t ** 3;
    pose.spin += 0.5 * t * t * Math.sign(departure.to.x - place.x);
  }
  return pose;
}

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
