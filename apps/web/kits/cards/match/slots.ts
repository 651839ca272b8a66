import type { Card, MatchInput, MatchView } from "@playpath/game-core/cards";

import type { BoardProps } from "../board/props";

/** The board knows slots and the rules know cards. This translates between them. */
export function boardOf(
  view: MatchView,
  send: (input: Extract<MatchInput, { card: Card }>) => void,
) {
  const { board, actor, selected, lastClaim: claim } = view;
  const slotsOf = (cards: readonly Card[]) => cards.map((card) => board.indexOf(card));
  return {
    slots: board,
    selected: slotsOf(selected),
    hinted: slotsOf(view.hinted),
    feedback: claim && {
      id: claim.number,
      kind: claim.valid ? "valid" : "invalid",
      slots: claim.slots,
    },
    locked: !view.canSelect,
    onSelect(slot: number) {
      const card = board[slot];
      if (actor === null || typeof card !== "number") return;
      send({ type: selected.includes(card) ? "deselect" : "select", player: actor, card });
    },
  } satisfies BoardProps;
}
