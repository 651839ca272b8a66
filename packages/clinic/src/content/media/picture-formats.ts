import { invalid } from "../../base/refusal";
import { openingOf } from "./media-file";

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
  if (bytes.length === 0) throw invalid("This file is empty. Choose it again.");
  throw invalid(`This file is not a picture that Playpath can read. ${HOW_TO_CONVERT}`);
}

// Lists what a picture may hold, because there is no end to the places where a location can hide.

export type RasterFormat = "png" | "jpg" | "webp";

const PNG_CHUNKS = /^(IHDR|PLTE|IDAT|IEND|tRNS|gAMA|cHRM|sRGB|sBIT|bKGD|pHYs)$/;
const WEBP_CHUNKS = /^(VP8[ LX]|ALPH)$/;
const JPEG = { scan: 0xda, end: 0xd9, jfif: 0xe0, adobe: 0xee };

function plainPng(file: Buffer): boolean {
  let at = 8;
  while (at + 12 <= file.length && PNG_CHUNKS.test(file.toString("latin1", at + 4, at + 8))) {
    at += 12 + file.readUInt32BE(at);
  }
  return at === file.length;
}

function plainWebp(file: Buffer): boolean {
  let at = 12;
  while (at + 8 <= file.length && WEBP_CHUNKS.test(file.toString("latin1", at, at + 4))) {
    const size = file.readUInt32LE(at + 4);
    at += 8 + size + (size % 2);
  }
  return at === file.length;
}

/** Inside a scan, 0xFF before a zero or a restart marker is part of the picture. */
function endOfScan(file: Buffer, from: number): number {
  let at = file.indexOf(0xff, from);
  const isData = (next = 0xff) => next === 0 || (next >= 0xd0 && next <= 0xd7);
  while (at >= 0 && isData(file[at + 1])) at = file.indexOf(0xff, at + 2);
  return at < 0 ? file.length : at;
}

function plainJpeg(file: Buffer): boolean {
  let at = 2;
  while (at + 4 <= file.length && file[at] === 0xff) {
    const [marker, length] = [file.readUInt8(at + 1), file.readUInt16BE(at + 2)];
    const isBareHeader = (marker === JPEG.jfif || marker === JPEG.adobe) && length <= 16;
    if (marker === JPEG.end || (marker >= JPEG.jfif && !isBareHeader)) return false;
    at = marker === JPEG.scan ? endOfScan(file, at + 2 + length) : at + 2 + length;
  }
  return at + 2 === file.length && file[at + 1] === JPEG.end;
}

export function rasterFormatOf(bytes: Uint8Array): RasterFormat | undefined {
  const opening = openingOf(bytes);
  if (opening.startsWith("\x89PNG")) return "png";
  if (opening.startsWith("\xff\xd8\xff")) return "jpg";
  return /^RIFF.{4}WEBP/s.test(opening) ? "webp" : undefined;
}

/** No EXIF, XMP, comment, profile, thumbnail or anything after the picture's end. */
export function holdsOnlyPixels(bytes: Uint8Array): boolean {
  const format = rasterFormatOf(bytes);
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  return !!format && { png: plainPng, jpg: plainJpeg, webp: plainWebp }[format](file);
}
