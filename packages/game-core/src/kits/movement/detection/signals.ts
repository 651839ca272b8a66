import type { Movement } from "../../../activities/space-walking/directions";

/** `tMs` is the time of the sample that was pushed, so signals never run backwards. */
export type Signal =
  /** The movement has passed its threshold. Exactly one `back` or `abandoned` follows. */
  | { readonly type: "out"; readonly tMs: number; readonly movement: Movement }
  /** The movement is complete. */
  | { readonly type: "back"; readonly tMs: number; readonly movement: Movement }
  /** The movement became another, or the player stayed out or was lost for too long. */
  | { readonly type: "abandoned"; readonly tMs: number; readonly movement: Movement }
  /** The player did more than sway, whether or not it was enough to be out. */
  | { readonly type: "moved"; readonly tMs: number }
  /** The player was last seen `unseenMs` ago. */
  | { readonly type: "lost"; readonly tMs: number; readonly unseenMs: number }
  | { readonly type: "found"; readonly tMs: number };
