import { Refusal } from "../../base/refusal";
import { openingOf } from "./stored-file";

const SIGNATURES = ["\xff\xd8\xff", "\x89PNG", "GIF8", "II*\0", "MM\0*"];
const CONTAINERS = /^(RIFF.{4}WEBP|.{4}ftyp.*avi[fs])/s;
const HEIF = /^.{4}ftyp(hei[cmsx]|hev[cmsx]|mif1|msf1)/s;
const SVG = /^(\xef\xbb\xbf)?\s*(<[?!].*)?<svg[\s>]/s;
/** Room for the comments and declarations that drawing programs put first. */
const SVG_OPENING = 4096;

export const HOW_TO_CONVERT =
  "Open it in Photos, Preview or Paint, save or export it as a JPEG or PNG, and add that copy.";

/** AVIF shares its container. */
export const isHeic = (bytes: Uint8Array) =>
  HEIF.test(openingOf(bytes)) && !CONTAINERS.test(openingOf(bytes));

/** By its bytes, whatever it is called. No other format's decoder ever sees an upload. */
export function requireReadablePicture(bytes: Uint8Array): void {
  const opening = openingOf(bytes);
  if (SIGNATURES.some((signature) => opening.startsWith(signature))) return;
  if (CONTAINERS.test(opening) || SVG.test(openingOf(bytes, SVG_OPENING))) return;
  if (bytes.length === 0) throw new Refusal("invalid", "This file is empty. Choose it again.");
  throw new Refusal(
    "invalid",
    `This file is not a picture that Playpath can read. ${HOW_TO_CONVERT}`,
  );
}
