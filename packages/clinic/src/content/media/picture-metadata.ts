// Lists what a picture may hold, because there is no end to the places where a location can hide.
import { openingOf } from "./stored-file";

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
