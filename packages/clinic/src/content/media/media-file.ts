import { invalid } from "../../base/refusal";
import { sha256Of } from "../../base/rows";
import { AUDIO_LIMITS } from "./inputs";

interface Hashed {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly sha256: string;
}

export interface MediaFile extends Hashed {
  readonly extension: string;
}

export const hashed = (bytes: Uint8Array<ArrayBuffer>): Hashed => ({
  bytes,
  sha256: sha256Of(bytes),
});

/** The opening bytes, one character each, for matching against a format's signature. */
export const openingOf = (bytes: Uint8Array, length = 64) =>
  Buffer.from(bytes.subarray(0, length)).toString("latin1");

/** As people keep JSON in a content folder. */
export const jsonFile = (value: unknown) =>
  new TextEncoder().encode(`${JSON.stringify(value, null, 2)}\n`);

const FORMATS: Record<string, (opening: string) => boolean> = {
  wav: (opening) => /^RIFF.{4}WAVE/s.test(opening),
  mp3: (opening) => /^(ID3|\xff[\xe2\xe3\xf2\xf3\xfa\xfb])/.test(opening),
  m4a: (opening) => /^.{4}ftyp(M4A |mp4[12]|iso[m2-6])/s.test(opening),
  ogg: (opening) => opening.startsWith("OggS"),
  webm: (opening) => opening.startsWith("\x1a\x45\xdf\xa3") && opening.includes("webm"),
};

/** Names a clip's format by its bytes, whatever the file was called. */
export function audioFormatOf(bytes: Uint8Array): string {
  if (bytes.length > AUDIO_LIMITS.bytes) {
    throw invalid(`An audio clip can be at most ${AUDIO_LIMITS.bytes / 1e6} MB.`);
  }
  const opening = openingOf(bytes);
  const [extension] = Object.entries(FORMATS).find(([, matches]) => matches(opening)) ?? [];
  if (!extension) {
    throw invalid(
      "This file is not a sound that Playpath can play. Export it as MP3, M4A or WAV, and add that copy.",
    );
  }
  return extension;
}

export const prepareAudio = (bytes: Uint8Array<ArrayBuffer>): MediaFile => ({
  extension: audioFormatOf(bytes),
  ...hashed(bytes),
});
