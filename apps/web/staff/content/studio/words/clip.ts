import { AUDIO_LIMITS } from "@playpath/clinic/inputs";
import type { Result } from "@playpath/game-core";
import { encodeWav, SAMPLE_RATE, tidySpeech } from "./wav";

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
