type Phase = readonly number[];

/** Rises less falls, from one value to each of the later ones. */
const netRises = (earlier: number, later: Phase) =>
  later.reduce((net, value) => net + Math.sign(value - earlier), 0);

const netRisesBetween = (baseline: Phase, treatment: Phase) =>
  baseline.reduce((net, value) => net + netRises(value, treatment), 0);

const netRisesWithin = (phase: Phase) =>
  phase.reduce((net, value, index) => net + netRises(value, phase.slice(index + 1)), 0);

function countPairs(baseline: Phase, treatment: Phase): number {
  for (const [name, phase] of Object.entries({ baseline, treatment })) {
    if (phase.length === 0) throw new RangeError(`The ${name} has no points to compare.`);
    if (!phase.every(Number.isFinite)) {
      throw new RangeError(`The ${name} has a point that is not a finite number.`);
    }
  }
  return baseline.length * treatment.length;
}

/**
 * Non-overlap of all pairs: the share of (baseline, treatment) pairs that rise, a tie counting
 * half. From 0 to 1, where 0.5 is no effect. Negate both phases if lower is better.
 */
export function nap(baseline: Phase, treatment: Phase): number {
  const pairs = countPairs(baseline, treatment);
  return (pairs + netRisesBetween(baseline, treatment)) / (2 * pairs);
}

/**
 * Tau-U corrected for the baseline's trend: (S_AB − S_A) / (n_A · n_B), with the baseline in order
 * of time. 0 is no effect. This variant can pass ±1, and is not clamped.
 */
export function tauU(baseline: Phase, treatment: Phase): number {
  const pairs = countPairs(baseline, treatment);
  return (netRisesBetween(baseline, treatment) - netRisesWithin(baseline)) / pairs;
}
