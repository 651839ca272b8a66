import { sha256Of } from "../../base/stored-json";

export interface Hashed {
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
