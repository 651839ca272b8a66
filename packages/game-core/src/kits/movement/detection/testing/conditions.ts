export type Range = readonly [min: number, max: number];

export interface Conditions {
  readonly perSecond: number;
  readonly movements: number;
  /** Every second movement is a head turn. */
  readonly headTurns: boolean;
  readonly stepMm: Range;
  readonly durationMs: Range;
  readonly restMs: Range;
  readonly swayMm: Range;
  /** The fastest drift along each axis. */
  readonly driftMmPerSecond: number;
  /** Multiplies the jitter that the tracker has at 2 m. */
  readonly noise: number;
  /** Of frames: those with a spike in depth, and those that show nobody. */
  readonly spikeShare: number;
  readonly dropShare: number;
  /** Of rests: those in which tracking is lost for up to 3 s. */
  readonly lossShare: number;
}

const steady: Conditions = {
  perSecond: 30,
  movements: 40,
  headTurns: false,
  stepMm: [210, 450],
  durationMs: [1000, 2100],
  restMs: [300, 1200],
  swayMm: [10, 25],
  driftMmPerSecond: 0,
  noise: 1,
  spikeShare: 0,
  dropShare: 0,
  lossShare: 0,
};
const brisk = { perSecond: 15, durationMs: [650, 1000], restMs: [100, 450] } as const;
const faulty = { spikeShare: 0.01, dropShare: 0.05, lossShare: 0.25 };
const swaying = { movements: 0, swayMm: [40, 65], spikeShare: 0.01 } as const;

/** Each is a little harsher than the stored trace of its kind, where there is one. */
export const USUAL_CONDITIONS = {
  steady,
  brisk: { ...steady, ...brisk },
  drifting: { ...steady, movements: 70, driftMmPerSecond: 4 },
  "drifting, brisk": { ...steady, ...brisk, movements: 100, driftMmPerSecond: 3 },
  dropouts: { ...steady, ...faulty },
  "head turns": { ...steady, headTurns: true },
  swaying: { ...steady, ...swaying },
  "swaying at 15 a second": { ...steady, ...swaying, perSecond: 15 },
  "dim light": { ...steady, headTurns: true, dropShare: 0.43, spikeShare: 0.01 },
  "all faults, brisk": { ...steady, ...brisk, ...faulty, headTurns: true, driftMmPerSecond: 2 },
} satisfies Record<string, Conditions>;

/** These show where the detector gives way. */
export const HARSH_CONDITIONS = {
  "double jitter": { ...steady, headTurns: true, noise: 2 },
  "stepping with wide sway": { ...steady, headTurns: true, swayMm: swaying.swayMm },
  "dim light at 15 a second": { ...USUAL_CONDITIONS["dim light"], perSecond: 15 },
  "dim light, brisk": { ...USUAL_CONDITIONS["dim light"], ...brisk },
} satisfies Record<string, Conditions>;
