export const STOP_REASONS = [
  "completed",
  "learner_stop",
  "clinician_stop",
  "distress",
  "fatigue",
  "interrupted",
] as const;
export type StopReason = (typeof STOP_REASONS)[number];

/**
 * A matter of safety. A "possible fall" is a report that was opened, and neither answered nor
 * withdrawn. "Symptoms" is a rating above the clinician's limit.
 */
export const CONCERNS = ["fall", "near_fall", "possible_fall", "symptoms"] as const;
export type Concern = (typeof CONCERNS)[number];

/** Who was with the learner. */
export const COMPANY = ["clinician", "supporter", "nobody", "unknown"] as const;
export type Company = (typeof COMPANY)[number];

export const UPLOAD_LIMITS = { events: 500, bytes: 1_000_000 } as const;

/** How an activity could hurt its player. Dizziness counts under "fall", to which it leads. */
export type Hazard = "fall";

/**
 * Whether a concern that arose in one activity holds another. It holds its own activity, and every
 * other with the same hazard, since what made one unsafe makes its neighbour unsafe too.
 */
export const holdRule =
  (hazardOf: (activity: string) => Hazard | null) => (aroseIn: string, activity: string) =>
    aroseIn === activity ||
    (hazardOf(aroseIn) !== null && hazardOf(aroseIn) === hazardOf(activity));
