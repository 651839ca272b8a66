import type { Sitting } from "./sitting";

/**
 * Every showing of an unfamiliar exemplar, given all of a learner's play in start order. Only a
 * first exposure is evidence of generalisation, and any showing uses that up: one left unanswered,
 * or in play that does not count.
 */
export function probeExposures(sittings: readonly Sitting[]) {
  const seen = new Set<string>();
  return sittings.flatMap((sitting) =>
    sitting.summary.probes.map(({ conceptKey, assetKey, answer }) => {
      const firstExposure = !seen.has(assetKey);
      seen.add(assetKey);
      return {
        sitting,
        conceptKey,
        assetKey,
        firstExposure,
        answer: answer && { ...answer, chance: 1 / answer.condition.fieldSize },
      };
    }),
  );
}
