import { guaranteed } from "@playpath/game-core";
import type { Card } from "@playpath/game-core/cards";
import { useEffect, useState } from "react";
import { BOARD_MS, type BoardAppearance, type BoardFeedback } from "../props";
import { type Layout, layOut, type Place, type Point, type Space } from "./layout";

/** On the clock of `performance.now()`. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** One physical card, from when it is dealt until it has left the table. */
export interface Piece {
  readonly id: number;
  readonly card: Card;
  /** Null for a given card. */
  readonly slot: number | null;
  readonly place: Place;
  readonly arrival?: Span | undefined;
  readonly move?: (Span & { readonly from: Place }) | undefined;
  readonly verdict?: (Span & Pick<BoardFeedback, "kind">) | undefined;
  readonly departure?: (Span & { readonly to: Point }) | undefined;
  /** The valid claim that it was part of. */
  readonly won?: BoardFeedback | undefined;
}

export interface Script {
  readonly slots: readonly (Card | null)[];
  readonly given: readonly Card[];
  readonly deal: string | number | undefined;
  readonly feedback: BoardFeedback | null;
  readonly space: Space;
  readonly still: boolean;
}

/** What both drawings show, and what decides which cards can be pressed. */
interface Stage {
  readonly script: Script;
  readonly layout: Layout;
  readonly pieces: readonly Piece[];
  readonly dealt: number;
}

const DEAL_STAGGER_MS = 70;
const TOWARD_PLAYER = { x: 0.5, y: 1.1 };

const span = (start: number, length: number): Span => ({ start, end: start + length });

/** Just beyond the far edge. */
export const deckOf = ({ width }: Space, place: Place): Point => ({
  x: width / 2,
  y: -place.height,
});

export const isAtRest = ({ arrival, move, departure, verdict }: Piece) =>
  !arrival && !move && !departure && verdict?.kind !== "valid";

function judge(pieces: readonly Piece[], feedback: BoardFeedback, now: number): Piece[] {
  const { kind, slots } = feedback;
  const verdict = { kind, ...span(now, kind === "valid" ? BOARD_MS.glow : BOARD_MS.invalid) };
  return pieces.map((piece) =>
    !piece.departure && (piece.slot === null || slots.includes(piece.slot))
      ? { ...piece, verdict, won: kind === "valid" ? feedback : undefined }
      : piece,
  );
}

/** Pairs each card that the script asks for with the piece that already shows it, if any. */
function cast(lying: readonly Piece[], { slots, given }: Script) {
  const free = new Set(lying);
  const take = (card: Card, fits: (slot: number | null) => boolean) => {
    const piece = [...free].find((each) => each.card === card && fits(each.slot));
    if (piece) free.delete(piece);
    return piece;
  };
  const roles = [
    ...given.map((card, index) => ({ card, index, slot: null })),
    ...slots.flatMap((card, slot) => (card === null ? [] : [{ card, index: slot, slot }])),
  ];
  const stayed = roles.map(({ card, slot }) => take(card, (from) => from === slot));
  // Cards repeat, so only one whose slot is now empty or gone can be said to have moved.
  const vacated = (from: number | null) => from !== null && (slots[from] ?? null) === null;
  return roles.map((role, index) => ({
    ...role,
    piece: stayed[index] ?? (role.slot === null ? undefined : take(role.card, vacated)),
  }));
}

/** Works out what must arrive, move and leave to get from one stage to the next script. */
export function restage(before: Stage | null, script: Script, now: number): Stage {
  const { space, feedback, still } = script;
  const layout = layOut(space, script.slots.length, script.given.length);
  const isNews = before && feedback && feedback.id !== before.script.feedback?.id;
  const pieces = isNews ? judge(before.pieces, feedback, now) : (before?.pieces ?? []);
  const lying = pieces.filter(({ departure }) => !departure);
  const roles = cast(before?.script.deal === script.deal ? lying : [], script);

  const leaving = lying
    .filter((piece) => !piece.arrival || piece.arrival.start <= now)
    .filter((piece) => !roles.some((role) => role.piece === piece))
    .map((piece) => {
      const { verdict, won, place } = piece;
      const toward = won && (won.toward ?? TOWARD_PLAYER);
      const to = toward
        ? { x: toward.x * space.width, y: toward.y * space.height }
        : deckOf(space, place);
      const start = verdict?.kind === "valid" ? Math.max(now, verdict.end) : now;
      return { ...piece, departure: { to, ...span(start, still ? 0 : BOARD_MS.flyOff) } };
    });
  // Nothing is laid on a card that is still being shown as won.
  const clearAt = Math.max(now, ...leaving.map(({ departure }) => departure.start));
  const newcomers = roles.filter(({ piece }) => !piece);
  const stagger = Math.min(DEAL_STAGGER_MS, BOARD_MS.dealSpread / newcomers.length);
  const resized = JSON.stringify(before?.script.space) !== JSON.stringify(space);
  const dealt = before?.dealt ?? 0;

  const staying = roles.map((role): Piece => {
    const { card, slot, index, piece } = role;
    const own = guaranteed(layout[slot === null ? "claim" : "slots"][index], "a card's place");
    if (!piece) {
      const turn = newcomers.indexOf(role);
      const arrival = still
        ? span(clearAt, BOARD_MS.stillChange)
        : span(clearAt + turn * stagger, BOARD_MS.deal);
      return { id: dealt + turn, card, slot, place: own, arrival };
    }
    const kept = { ...piece, slot, won: feedback ? piece.won : undefined };
    const completes = slot !== null && piece.won && piece.won.id === feedback?.id;
    const place = (completes && layout.claim.at(-1)) || own;
    // A card that has yet to leave the deck simply lands in its new place.
    const waiting = piece.arrival && piece.arrival.start > now;
    if (resized || waiting) return { ...kept, place, move: undefined };
    if (place.x === piece.place.x && place.y === piece.place.y) return { ...kept, place };
    const moving = span(clearAt, still ? BOARD_MS.stillChange : BOARD_MS.move);
    return { ...kept, place, move: { from: piece.place, ...moving } };
  });

  return {
    script,
    layout,
    pieces: [...pieces.filter(({ departure }) => departure), ...leaving, ...staying],
    dealt: dealt + newcomers.length,
  };
}

const ends = (spans: readonly (Span | undefined)[]) => spans.flatMap((each) => each?.end ?? []);

/** Cards that land together become pressable together, so a scan starts again only once. */
const landedAt = ({ pieces }: Stage) =>
  Math.max(...ends(pieces.flatMap(({ arrival, move }) => [arrival, move])));

/** When `tidy` next has something to do. Infinite once nothing is under way. */
export function nextChangeAt(stage: Stage): number {
  const others = ends(stage.pieces.flatMap(({ verdict, departure }) => [verdict, departure]));
  return Math.min(...[landedAt(stage), ...others].filter(Number.isFinite));
}

/** Forgets whatever has ended. */
export function tidy(stage: Stage, now: number): Stage {
  const landed = landedAt(stage) <= now ? { arrival: undefined, move: undefined } : {};
  const isOver = (each?: Span) => each !== undefined && each.end <= now;
  const pieces = stage.pieces
    .filter(({ departure }) => !isOver(departure))
    .map((piece) => ({
      ...piece,
      ...landed,
      verdict: isOver(piece.verdict) ? undefined : piece.verdict,
    }));
  return { ...stage, pieces };
}

/** Restages during the render, so no press can fall between a new card and its being guarded. */
export function useStage(script: Script): Stage {
  const [stored, setStage] = useState(() => restage(null, script, performance.now()));
  const changed = JSON.stringify(script) !== JSON.stringify(stored.script);
  const stage = changed ? restage(stored, script, performance.now()) : stored;
  if (changed) setStage(stage);

  useEffect(() => {
    const at = nextChangeAt(stage);
    if (!Number.isFinite(at)) return;
    const tidyUp = () => setStage((latest) => tidy(latest, Math.max(at, performance.now())));
    const timer = setTimeout(tidyUp, at - performance.now());
    return () => clearTimeout(timer);
  }, [stage]);

  return stage;
}

/** Everything that a drawing of the board needs, flat or in depth. */
export interface View {
  readonly stage: Stage;
  readonly appearance: BoardAppearance;
  readonly selectionColour: string;
  readonly selected: readonly number[];
  readonly hinted: readonly number[];
  readonly pointed: readonly number[];
  readonly enabled: readonly number[] | undefined;
}

export function stateOf(piece: Piece, view: View) {
  const { slot, departure, verdict, won, arrival } = piece;
  // The slot of a card that is leaving already belongs to the next.
  const inPlay = slot !== null && !departure;
  const among = (slots: readonly number[]) => inPlay && !arrival && slots.includes(slot);
  const selected = among(view.selected);
  const withheld = inPlay && view.enabled?.includes(slot) === false;
  const judged = departure && won ? "valid" : verdict?.kind;
  return {
    selected,
    lifted: selected || judged === "valid",
    hinted: among(view.hinted),
    pointed: among(view.pointed),
    withheld,
    dimmed: withheld && !selected,
    verdict: judged,
  };
}

type PieceState = ReturnType<typeof stateOf>;

/** The token for the thick border of a card that is judged or selected. */
export function borderOf({ verdict, selected }: PieceState, view: View): string | undefined {
  if (verdict) return verdict === "valid" ? "success" : "danger";
  return selected ? view.selectionColour : undefined;
}
