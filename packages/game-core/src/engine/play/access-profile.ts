export const ACCESS_METHODS = [
  /** Touch, mouse, keyboard and gamepad. These also work under every other method. */
  "direct",
  /** One switch: the highlight moves by itself. */
  "auto_scan",
  /** Two switches: one moves the highlight, the other chooses. */
  "step_scan",
  "dwell",
  "aac",
  /** The supporter records what the learner does. */
  "supporter",
] as const;
export type AccessMethod = (typeof ACCESS_METHODS)[number];

/** "Plain" is for adults: no chime or glow, and matter-of-fact words. */
export const REINFORCEMENTS = ["calm", "plain"] as const;

export const TEXT_SCALES = [100, 150, 200] as const;

export const ACCESS_LIMITS = {
  scanIntervalMs: { min: 1_000, max: 10_000 },
  minimumCueMs: { min: 0, max: 5_000 },
  minimumHoldMs: { min: 0, max: 3_000 },
  dwellMs: { min: 500, max: 5_000 },
} as const;

/** How a learner responds and sees. */
export interface AccessProfile {
  readonly method: AccessMethod;
  readonly scanIntervalMs: number;
  /** Names each thing as the highlight reaches it. */
  readonly spokenScanning: boolean;
  /** A switch press this soon after the highlight has moved is dropped. */
  readonly minimumCueMs: number;
  /** A touch, key, button or switch counts once it has been held this long. */
  readonly minimumHoldMs: number;
  /** With one switch, a tap anywhere on the screen is that switch. */
  readonly screenSwitch: boolean;
  /** With one switch, the highlight moves only while it is held, and letting go chooses. */
  readonly holdToScan: boolean;
  readonly dwellMs: number;
  readonly largeCards: boolean;
  readonly highContrast: boolean;
  readonly reducedMotion: boolean;
  /** Percent. */
  readonly textScale: (typeof TEXT_SCALES)[number];
  readonly voice: boolean;
  /** Captions. They show regardless whenever nothing else would carry the instruction. */
  readonly text: boolean;
  /** Silences the voice and every other sound. */
  readonly muted: boolean;
  readonly reinforcement: (typeof REINFORCEMENTS)[number];
}

export const DEFAULT_ACCESS_PROFILE: AccessProfile = {
  method: "direct",
  scanIntervalMs: 2_000,
  spokenScanning: false,
  minimumCueMs: 0,
  minimumHoldMs: 0,
  screenSwitch: false,
  holdToScan: false,
  dwellMs: 1_200,
  largeCards: false,
  highContrast: false,
  reducedMotion: false,
  textScale: 100,
  voice: true,
  text: true,
  muted: false,
  reinforcement: "calm",
};
