import type { BoardAppearance } from "../appearance";
import type { Piece, Stage } from "./stage";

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
