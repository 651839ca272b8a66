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

/** The normal deviate of a two-sided 95% interval. */
const Z = 1.959963984540054;

/** Where `isPast` turns true between two bounds. */
function boundary(low: number, high: number, isPast: (value: number) => boolean): number {
  const middle = (low + high) / 2;
  if (high - low < 1e-9) return middle;
  return isPast(middle) ? boundary(low, middle, isPast) : boundary(middle, high, isPast);
}

/**
 * NAP with its 95% confidence interval: Newcombe's (2006) method 5, as in the R package
 * SingleCaseES. It holds every true value from which the estimate lies within 1.96 standard errors.
 */
export function napInterval(baseline: Phase, treatment: Phase) {
  const estimate = nap(baseline, treatment);
  const pairs = baseline.length * treatment.length;
  const others = (baseline.length + treatment.length) / 2 - 1;
  function isPlausible(theta: number): boolean {
    const shared = (1 - theta) / (2 - theta) + theta / (1 + theta);
    return (
      (estimate - theta) ** 2 <= (Z ** 2 * theta * (1 - theta) * (1 + others * shared)) / pairs
    );
  }
  return {
    nap: estimate,
    low: boundary(0, estimate, isPlausible),
    high: boundary(estimate, 1, (theta) => !isPlausible(theta)),
  };
}

/**
 * The Mann-Kendall statistic, in standard deviations of what an unchanging series would give. Ties
 * and continuity are allowed for.
 */
export function trendOf(series: Phase): number {
  const spread = (count: number) => (count * (count - 1) * (2 * count + 5)) / 18;
  const ties = [...new Set(series)].map((one) => series.filter((other) => other === one).length);
  const variance = ties.reduce((left, tied) => left - spread(tied), spread(series.length));
  const net = netRisesWithin(series);
  return net === 0 ? 0 : (net - Math.sign(net)) / Math.sqrt(variance);
}
