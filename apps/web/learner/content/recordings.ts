import { mediaTypeOf } from "@playpath/game-core";
import type { ReadFile } from "./files";

/** By SHA-256. */
const opened = new Map<string, string>();

/** The address of a verified recording, which plays without the network. */
export async function openRecording(file: { path: string; sha256: string }, read: ReadFile) {
  const { path, sha256 } = file;
  const address =
    opened.get(sha256) ??
    URL.createObjectURL(new Blob([await read(sha256)], { type: mediaTypeOf(path) }));
  opened.set(sha256, address);
  return address;
}
