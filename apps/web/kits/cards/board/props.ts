import type { Card } from "@playpath/game-core/cards";
import type { CardBackKey, TableKey } from "@playpath/game-core/club";
import type { AccessMode } from "@/shared/access/controls";

export interface FaceAppearance {
  /** Each colour also has its own pattern, on a ribbon under the symbols. */
  readonly colourBlind: boolean;
  /** A dark label over the symbols shows the shape alone. */
  readonly shapeAssist: boolean;
  readonly highContrast: boolean;
}

export type CardSize = "small" | "medium" | "large";

export interface BoardAppearance extends FaceAppearance {
  readonly cardSize: CardSize;
  /** The device's own setting is followed too. */
  readonly reducedMotion: boolean;
  readonly flat: boolean;
  readonly back: CardBackKey;
  readonly table: TableKey;
}

export const DEFAULT_APPEARANCE: BoardAppearance = {
  colourBlind: false,
  shapeAssist: false,
  highContrast: false,
  cardSize: "medium",
  reducedMotion: false,
  flat: false,
  back: "classic",
  table: "felt",
};

/** In milliseconds. Each animation runs on the clock, so it ends on time at any frame rate. */
export const BOARD_MS = {
  lift: 140,
  glow: 420,
  shake: 480,
  /** How long a wrong claim stays marked. */
  invalid: 900,
  flyOff: 380,
  move: 300,
  deal: 420,
  /** From the first card of a deal leaving the deck to the last, at most. */
  dealSpread: 360,
  /** Under reduced motion, how long a new or moved card ignores presses meant for the old one. */
  stillChange: 200,
} as const;

export interface BoardFeedback {
  /** Each new id plays once. One that is present when the board mounts does not play. */
  readonly id: string | number;
  readonly kind: "valid" | "invalid";
  /** Where the claimed cards lay. It may come with the slots that replace them, or before. */
  readonly slots: readonly number[];
  /** Where won cards fly: (0, 0) is the board's top left and (1, 1) its bottom right. */
  readonly toward?: { readonly x: number; readonly y: number } | undefined;
}

export interface BoardProps {
  /** Cards may repeat, so everything else here speaks of slots. */
  slots: readonly (Card | null)[];
  /** A change deals every card afresh, even one that is the same as the last in its slot. */
  deal?: string | number | undefined;
  /** Already part of the claim. They lie apart, beside an empty place, and cannot be chosen. */
  given?: readonly Card[] | undefined;
  selected?: readonly number[] | undefined;
  hinted?: readonly number[] | undefined;
  /** Each gets an arrow. */
  pointed?: readonly number[] | undefined;
  /** When present, the other cards cannot be chosen, and are dimmed unless selected. */
  enabled?: readonly number[] | undefined;
  feedback?: BoardFeedback | null | undefined;
  /** Nothing can be chosen. */
  locked?: boolean | undefined;
  /** Lets different cards be pressed faster than the repeat guard allows. Not for therapy. */
  quick?: boolean | undefined;
  /** A colour token's name, such as "plum". It must have 3:1 on a card. */
  selectionColour?: string | undefined;
  appearance?: Partial<BoardAppearance> | undefined;
  onSelect(slot: number, mode: AccessMode): void;
  /** Called with the slots of each row, whenever they are arranged anew. */
  onArranged?: ((rows: number[][]) => void) | undefined;
}
