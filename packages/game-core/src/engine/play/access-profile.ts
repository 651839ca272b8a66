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
export type AccessProfile = Readonly<typeof DEFAULT_ACCESS_PROFILE>;

export const DEFAULT_ACCESS_PROFILE = {
  method: "direct" as AccessMethod,
  scanIntervalMs: 2_000,
  /** Names each thing as the highlight reaches it. */
  spokenScanning: false,
  /** A switch press this soon after the highlight has moved is dropped. */
  minimumCueMs: 0,
  /** A touch, key, button or switch counts once it has been held this long. */
  minimumHoldMs: 0,
  /** With one switch, a tap anywhere on the screen is that switch. */
  screenSwitch: false,
  /** With one switch, the highlight moves only while it is held, and letting go chooses. */
  holdToScan: false,
  dwellMs: 1_200,
  largeCards: false,
  highContrast: false,
  reducedMotion: false,
  /** Percent. */
  textScale: 100 as (typeof TEXT_SCALES)[number],
  voice: true,
  /** Captions. They show regardless whenever nothing else would carry the instruction. */
  text: true,
  /** Silences the voice and every other sound. */
  muted: false,
  reinforcement: "calm" as (typeof REINFORCEMENTS)[number],
};
