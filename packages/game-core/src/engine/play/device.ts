import { sha256Hex } from "../content/release";
import type { Contact } from "./record-schema";

/** What a learner's device sends to the realtime service. It repeats it after reconnecting. */
export interface DeviceMessages {
  /** The assignment now in play, or null for none. */
  playing: (assignmentId: string | null) => void;
}

/** The header that carries a device's credential. A socket sends it as `auth.credential`. */
export const DEVICE_HEADER = "x-playpath-device";

/** A link's token goes in the fragment, which a browser never sends and so no log can hold. */
export const playPath = (token?: string) => (token ? `/play#${token}` : "/play");

/** Reads a code as people type it: in any case, spaced or not, with O for 0 and I or L for 1. */
export const normaliseCode = (typed: string) =>
  typed
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, "")
    .replace(/O/g, "0")
    .replace(/[IL]/g, "1");

/** The two forms of a learner's link. */
export type Invitation = { readonly token: string } | { readonly code: string };

/** Browsers and Node both have it, and this package takes the types of neither. */
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

/** By which a device knows a link again without asking the server. */
export function linkDigest(link: Invitation): string {
  const plain = "code" in link ? { code: normaliseCode(link.code) } : link;
  return sha256Hex(new TextEncoder().encode(JSON.stringify(plain)));
}

/** A smaller difference between the two clocks is taken for time in transit. */
export const CLOCK_TOLERANCE_MS = 2 * 60 * 1000;

/** What to add to a time on the device's clock to get the server's. */
export function clockOffset(contact: Contact | undefined): number {
  const offset = contact ? contact.serverAt - contact.deviceAt : 0;
  return Math.abs(offset) > CLOCK_TOLERANCE_MS ? offset : 0;
}
