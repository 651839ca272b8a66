import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { canonicalJson } from "../canonical-json";

export const RELEASE_KINDS = ["concept", "locale"] as const;
export type ReleaseKind = (typeof RELEASE_KINDS)[number];

export interface ReleaseRef {
  readonly kind: ReleaseKind;
  readonly key: string;
  readonly checksum: string;
}

export interface Release extends ReleaseRef {
  /** The SHA-256 of each file, by its path. */
  readonly files: Readonly<Record<string, string>>;
}

/** A release whose JSON files have been verified and parsed. */
export interface OpenRelease extends Release {
  readonly documents: Readonly<Record<string, unknown>>;
}

export type Strings = Readonly<Record<string, string>>;

export const BRIEF_FILE = "game-briefs.json";
export const LOCALE_FILE = "strings.json";
export const conceptStringsFile = (language: string) => `locales/${language}/strings.json`;
/** In a locale, where an activity has strings of its own. */
export const activityStringsFile = (activity: string) => `${activity.replaceAll("_", "-")}.json`;
export const isDocument = (path: string) => path.endsWith(".json");

/** In JavaScript, because a tablet on plain HTTP has no `crypto.subtle`. */
export const sha256Hex = (bytes: Uint8Array) => bytesToHex(sha256(bytes));

export const releaseChecksum = (files: Release["files"]) =>
  sha256Hex(utf8ToBytes(canonicalJson(files)));

export const refOf = ({ kind, key, checksum }: ReleaseRef): ReleaseRef => ({ kind, key, checksum });

const MEDIA_TYPES: Readonly<Record<string, string>> = {
  json: "application/json",
  svg: "image/svg+xml",
  png: "image/png",
  jpg: "image/jpeg",
  webp: "image/webp",
  wav: "audio/wav",
  mp3: "audio/mpeg",
  m4a: "audio/mp4",
  ogg: "audio/ogg",
  webm: "audio/webm",
};

export const extensionOf = (path: string) => path.slice(path.lastIndexOf(".") + 1);

export const mediaTypeOf = (path: string) =>
  MEDIA_TYPES[extensionOf(path)] ?? "application/octet-stream";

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
