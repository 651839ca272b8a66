import { AUDIO_LIMITS } from "@playpath/clinic/inputs";
import type { Result } from "@playpath/game-core";

/** Plenty for speech. */
export const SAMPLE_RATE = 24_000;

const HEADER_BYTES = 44;
/** Anything under this share of the loudest sample is the room, not the voice. */
const QUIET = 0.04;
/** A clip that never gets louder than this came from a microphone that is off. */
const SILENT = 0.005;
const MARGIN_SECONDS = 0.15;
const PEAK = 0.9;

/** Cuts the wait before and after the words, and evens their loudness. Null for silence. */
export function tidySpeech(samples: Float32Array): Float32Array | null {
  const loudest = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  if (loudest < SILENT) return null;
  const isVoice = (sample: number) => Math.abs(sample) > loudest * QUIET;
  const margin = MARGIN_SECONDS * SAMPLE_RATE;
  return samples
    .slice(
      Math.max(0, samples.findIndex(isVoice) - margin),
      samples.findLastIndex(isVoice) + 1 + margin,
    )
    .map((sample) => (sample * PEAK) / loudest);
}

/** Mono 16-bit PCM. */
export function encodeWav(samples: Float32Array): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(HEADER_BYTES + 2 * samples.length);
  const view = new DataView(bytes.buffer);
  const name = (at: number, text: string) => bytes.set(new TextEncoder().encode(text), at);
  name(0, "RIFF");
  view.setUint32(4, bytes.length - 8, true);
  name(8, "WAVEfmt ");
  view.setUint32(16, 16, true);
  view.setUint16(20, 1, true);
  view.setUint16(22, 1, true);
  view.setUint32(24, SAMPLE_RATE, true);
  view.setUint32(28, 2 * SAMPLE_RATE, true);
  view.setUint16(32, 2, true);
  view.setUint16(34, 16, true);
  name(36, "data");
  view.setUint32(40, 2 * samples.length, true);
  for (const [at, sample] of samples.entries()) {
    view.setInt16(HEADER_BYTES + 2 * at, Math.round(sample * 0x7fff), true);
  }
  return bytes;
}

export const LONGEST_CLIP_SECONDS = 30;

export type ClipProblem = "tooLarge" | "unreadable" | "silent" | "tooLong";

function mono(sound: AudioBuffer): Float32Array {
  const channels = Array.from({ length: sound.numberOfChannels }, (_, at) =>
    sound.getChannelData(at),
  );
  return new Float32Array(sound.length).map(
    (_, at) => channels.reduce((sum, channel) => sum + (channel[at] ?? 0), 0) / channels.length,
  );
}

/**
 * Browsers record in formats that others cannot play, and a file's tags can name people and
 * places. So every clip is sent as a WAV of its sound alone.
 */
export async function asWav(clip: Blob): Promise<Result<Blob, ClipProblem>> {
  if (clip.size > AUDIO_LIMITS.bytes) return { ok: false, problem: "tooLarge" };
  const decoder = new OfflineAudioContext(1, 1, SAMPLE_RATE);
  const sound = await decoder.decodeAudioData(await clip.arrayBuffer()).catch(() => null);
  if (!sound) return { ok: false, problem: "unreadable" };
  const speech = tidySpeech(mono(sound));
  if (!speech) return { ok: false, problem: "silent" };
  if (speech.length > LONGEST_CLIP_SECONDS * SAMPLE_RATE) return { ok: false, problem: "tooLong" };
  return { ok: true, value: new Blob([encodeWav(speech)]) };
}
