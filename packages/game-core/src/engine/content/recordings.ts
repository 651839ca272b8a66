import type { Release } from "./release";

/** A string read aloud. A release has it or not by its path alone, so no document lists it. */
export const recordingFile = (language: string, stringKey: string, extension: string) =>
  `audio/${language}/${stringKey}.${extension}`;

const RECORDING = /^audio\/([^/]+)\/([^/]+)\.(?:wav|mp3|m4a|ogg|webm)$/;

export const isRecording = (path: string) => path.startsWith("audio/");

export const recordingsIn = ({ files }: Pick<Release, "files">, language: string) =>
  Object.entries(files).flatMap(([path, sha256]) => {
    const [, spokenIn, stringKey] = RECORDING.exec(path) ?? [];
    return spokenIn === language && stringKey ? [{ stringKey, path, sha256 }] : [];
  });
