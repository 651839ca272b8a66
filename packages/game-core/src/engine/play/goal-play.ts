export const PHASES = ["baseline", "teaching", "generalisation", "maintenance"] as const;
export type Phase = (typeof PHASES)[number];

/**
 * What a goal asks of play, in any activity's settings. The server adds it on the way to a device.
 * Teaching does not rise beyond `level` by itself. An assessment, which is baseline or maintenance,
 * stays on it, with no prompts, no retries and no word on right or wrong.
 */
export interface GoalPlay {
  readonly level: number;
  readonly assessment: boolean;
  /** The phase in which the play was dealt, which it keeps whatever becomes of the goal. */
  readonly phase?: Phase | undefined;
  /** When the goal's latest baseline began. It tells play by a device that has not heard of that. */
  readonly baselineAt?: number | undefined;
}

interface Steered {
  readonly goal?: GoalPlay | undefined;
}

export const isAssessment = ({ goal }: Steered) => goal?.assessment === true;

export const riseLimit = ({ goal }: Steered) => goal?.level ?? Number.POSITIVE_INFINITY;

/** Events carry the mark themselves, since an out-of-date device plays as if there were no goal. */
export const assessmentMark = (assessment: boolean): { assessment?: true } =>
  assessment ? { assessment } : {};
