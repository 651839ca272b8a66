import type { AvatarName } from "@playpath/game-core";
import type { MatchEvent, MatchInput, MatchView } from "@playpath/game-core/cards";
import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import type { BoardAppearance } from "../board/appearance";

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
