import { useCallback, useEffect } from "react";
import { envelopeOf, runningAudio, wakeChime } from "@/shared/speech/chime";
import { isSoundAllowed, watchGestures } from "@/shared/speech/speech";

/** Times are in seconds and pitches in hertz. */
interface Note {
  /** A bell is struck, a knock falls in pitch, and a swish is noise around its pitch. */
  readonly voice: "bell" | "knock" | "swish";
  readonly pitch: number;
  readonly after: number;
  readonly length: number;
  readonly loudness: number;
}

interface Recipe {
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

const EFFECTS = {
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

const ATTACK_S = 0.006;
const NOISE_S = 0.25;
/** Leaves room for several notes at once at full volume. */
const HEADROOM = 0.4;

let noise: AudioBuffer | undefined;

function noiseFor({ sampleRate }: AudioContext): AudioBuffer {
  const buffer = new AudioBuffer({ sampleRate, length: Math.ceil(sampleRate * NOISE_S) });
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1),
    0,
  );
  return buffer;
}

function sourceOf(context: AudioContext, { voice, pitch, length }: Note, start: number) {
  if (voice === "swish") {
    noise ??= noiseFor(context);
    const source = new AudioBufferSourceNode(context, { buffer: noise });
    const band = new BiquadFilterNode(context, { type: "bandpass", frequency: pitch });
    return { source, output: source.connect(band) };
  }
  const source = new OscillatorNode(context, { type: "triangle", frequency: pitch });
  if (voice === "bell") {
    source.setPeriodicWave(new PeriodicWave(context, { imag: [0, 1, 0.22, 0.04, 0.07] }));
  } else {
    source.frequency.setValueAtTime(pitch, start);
    source.frequency.exponentialRampToValueAtTime(pitch * 0.75, start + length);
  }
  return { source, output: source };
}

/** Silent unless audio is running. A sound held until then would belong to some other moment. */
function playNotes(notes: readonly Note[], volume: number): void {
  const audio = runningAudio();
  if (!audio || !(volume > 0)) return;
  // Squared, so that equal steps of a slider sound about equal.
  const level = HEADROOM * Math.min(volume, 1) ** 2;
  for (const note of notes) {
    const start = audio.currentTime + note.after;
    const { source, output } = sourceOf(audio, note, start);
    const times = [start, start + ATTACK_S, start + note.length] as const;
    const envelope = envelopeOf(audio, level * note.loudness, times, level / 1000);
    output.connect(envelope).connect(audio.destination);
    source.onended = () => envelope.disconnect();
    source.start(start);
    source.stop(start + note.length);
  }
}

interface SoundSettings {
  /** From 0, which is silent, to 1. */
  readonly volume: number;
  readonly haptics: boolean;
}

/** Returns what plays an effect, as sound and, on a device that can, as vibration. */
export function useSetSound({ volume, haptics }: SoundSettings): (effect: SetEffect) => void {
  const audible = volume > 0;
  useEffect(() => {
    if (!audible) return;
    // The press that opened this screen came before the listeners did.
    if (isSoundAllowed()) wakeChime();
    return watchGestures(wakeChime);
  }, [audible]);

  return useCallback(
    (effect) => {
      const { notes, vibration }: Recipe = EFFECTS[effect];
      playNotes(notes, volume);
      if (haptics && vibration && isSoundAllowed()) navigator.vibrate?.([...vibration]);
    },
    [volume, haptics],
  );
}
