import type { HeadDirection, StepDirection } from "@playpath/game-core/movement";
import type { Follow } from "./follow";

export type Tile = StepDirection | "centre";
export type HeadCue = HeadDirection | "centre";

/** What the 3D and the flat drawing both take. */
export interface DrawingProps {
  /** "centre" while the player must come back. */
  lit: Tile | null;
  /** The other tiles are dimmed. */
  available: readonly StepDirection[];
  follow: Follow;
  /** The astronaut is a ghost while this is false. */
  tracked: boolean;
  reducedMotion: boolean;
  highContrast: boolean;
}

export interface StageProps extends DrawingProps {
  /** "centre" asks the player to face front. */
  arrow: HeadCue | null;
  /** Each rise releases stardust. */
  points: number;
  /** Draws flat even where WebGL works. */
  flat?: boolean;
}
