import type { ConceptSummary } from "./summary";

export interface ConceptProgress {
  readonly level: number | null;
  /** The unfamiliar exemplars that have been shown, so that a probe can prefer a new one. */
  readonly probed: readonly string[];
}

export const INITIAL_PROGRESS: ConceptProgress = { level: null, probed: [] };

export function advance(progress: ConceptProgress, summary: ConceptSummary): ConceptProgress {
  return {
    level: summary.levelAfter ?? progress.level,
    probed: [...new Set([...progress.probed, ...summary.probes.map((probe) => probe.assetKey)])],
  };
}
