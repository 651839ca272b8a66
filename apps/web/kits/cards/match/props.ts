import type { AvatarName } from "@playpath/game-core";
import type { Card, MatchEvent, MatchInput, MatchView } from "@playpath/game-core/cards";
import type { LucideIcon } from "lucide-react";
import type { CSSProperties, ReactNode } from "react";
import { cssColour } from "../board/face/marks";
import type { BoardAppearance, BoardProps } from "../board/props";

export interface MatchPlayer {
  readonly name: string;
  /** A colour token's name, such as "plum". White text must have 4.5:1 on it. */
  readonly colour: string;
  readonly emblem: AvatarName;
  /** Laid over the emblem, as a lock-out is. */
  readonly badge?: ReactNode;
}

export interface MatchPreferences {
  readonly appearance: Partial<BoardAppearance>;
  /** From 0, which is silent, to 1. */
  readonly volume: number;
  readonly haptics: boolean;
  readonly speech: boolean;
  readonly toastMs: number;
}

export interface MenuAction {
  readonly label: string;
  readonly icon: LucideIcon;
  onActivate(): void;
}

/** `view` is the one that the events led to. */
export type MatchListener = (events: readonly MatchEvent[], view: MatchView) => void;

export interface MatchScreenProps {
  title: string;
  /** What to aim for. It shows whenever there is no news. */
  goal: string;
  /** Its clock runs on this page's `performance.now()`. */
  view: MatchView;
  /** Whose device this is. Null in Pass & Play, and for a spectator. */
  viewer: number | null;
  /** In seat order. */
  players: readonly MatchPlayer[];
  preferences: MatchPreferences;
  /** What the pause menu offers after Resume. */
  menu: readonly MenuAction[];
  menuNote?: string | undefined;
  /** For a match that is not this player's to pause. It is `held` while someone else has paused it. */
  online?: "running" | "held";
  /** Shown in the goal's place. */
  notice?: ReactNode;
  /** Must keep its identity. Returns the undoing. */
  listen(listener: MatchListener): () => void;
  /**
   * The menu shows while the view is `paused`. A match that cannot stop for one player answers
   * `pause` by setting that flag alone, and leaves the clock running.
   */
  send(input: MatchInput): void;
}

/** The style sheets read a player's colour from `--player`. */
export const playerStyle = (player: MatchPlayer | undefined) =>
  ({ "--player": player && cssColour(player.colour) }) as CSSProperties;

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
