import type { CardBackKey, TableKey } from "@playpath/game-core/club";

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
