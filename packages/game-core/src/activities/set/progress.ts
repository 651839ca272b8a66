import type { Footing } from "./ladder";
import type { SetSummary } from "./summary";

export interface SetProgress {
  readonly level: number | null;
  /** The latest boards, so that short rounds add up. It counts only while its rung is the level. */
  readonly footing: Footing | null;
}

export const INITIAL_PROGRESS: SetProgress = { level: null, footing: null };

export const advance = (progress: SetProgress, { footing }: SetSummary): SetProgress =>
  footing ? { level: footing.rung, footing } : progress;
