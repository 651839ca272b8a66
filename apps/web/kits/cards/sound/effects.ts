/** Times are in seconds and pitches in hertz. */
export interface Note {
  /** A bell is struck, a knock falls in pitch, and a swish is noise around its pitch. */
  readonly voice: "bell" | "knock" | "swish";
  readonly pitch: number;
  readonly after: number;
  readonly length: number;
  readonly loudness: number;
}

export interface Recipe {
  readonly notes: readonly Note[];
  /** Milliseconds on, off, on and so forth. */
  readonly vibration?: readonly number[];
}

/** One pentatonic scale, so that effects which overlap never clash. */
const [G3, A3, E4, G4, C5, D5, E5, G5, A5, C6] = [
  196, 220, 330, 392, 523, 587, 659, 784, 880, 1047,
];

const run = (
  voice: Note["voice"],
  pitches: number[],
  apart: number,
  length: number,
  loudness: number,
) =>
  pitches.map((pitch, index): Note => ({ voice, pitch, after: index * apart, length, loudness }));

export const EFFECTS = {
  select: { notes: run("knock", [A5], 0, 0.09, 0.5), vibration: [10] },
  deselect: { notes: run("knock", [D5], 0, 0.08, 0.35), vibration: [6] },
  deal: { notes: run("swish", [2400, 2900, 2600], 0.07, 0.11, 0.55) },
  valid: { notes: run("bell", [C5, E5, G5, C6], 0.065, 0.55, 0.4), vibration: [18, 45, 30] },
  // Low and soft: a wrong claim is news, not a punishment.
  invalid: { notes: run("knock", [A3, G3], 0.14, 0.2, 0.7), vibration: [45, 70, 45] },
  opponent: { notes: run("bell", [G4, E4], 0.12, 0.45, 0.4), vibration: [25] },
  hint: { notes: run("bell", [A5, C6], 0.1, 0.4, 0.22) },
  win: {
    notes: run("bell", [G4, C5, E5, G5, E5, G5, C6], 0.11, 1, 0.35),
    vibration: [25, 60, 25, 60, 70],
  },
} satisfies Record<string, Recipe>;

export type SetEffect = keyof typeof EFFECTS;
