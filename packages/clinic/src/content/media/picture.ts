import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import type { Sharp } from "sharp";
import { invalid } from "../../base/refusal";
import { type Framing, PICTURE_LIMITS, PICTURE_SHAPES, type PictureShape } from "./inputs";
import { hashed, type MediaFile } from "./media-file";
import {
  HOW_TO_CONVERT,
  holdsOnlyPixels,
  isHeic,
  type RasterFormat,
  rasterFormatOf,
  requireReadablePicture,
} from "./picture-formats";
import { filesWithin } from "./svg";

const DECODER = new URL("./heic-decoder.mjs", import.meta.url);
const ALLOWED_MS = 90_000;

export interface HeicRequest {
  readonly bytes: Uint8Array;
  /** A picture with more is measured, and not decoded. */
  readonly mostPixels: number;
  /** A picture with more is reduced to this many. */
  readonly keptPixels: number;
}

/** Empty if the picture is damaged. */
export interface HeicAnswer {
  readonly width?: number;
  readonly height?: number;
  /** Upright, and nothing but pixels. */
  readonly png?: Uint8Array;
}

async function decodeHeic(request: HeicRequest): Promise<HeicAnswer> {
  const decoder = spawn(process.execPath, [fileURLToPath(DECODER.href)], {
    stdio: ["ignore", "ignore", "ignore", "ipc"],
    serialization: "advanced",
    timeout: ALLOWED_MS,
    killSignal: "SIGKILL",
  });
  let answer: HeicAnswer | undefined;
  decoder.on("message", (message: HeicAnswer) => {
    answer = message;
  });
  decoder.send(request);
  const [code, signal] = await once(decoder, "close");
  if (!answer) throw new Error(`The HEIC decoder ended with ${signal ?? `exit code ${code}`}.`);
  return answer;
}

const QUALITY = 82;
const MARGIN = "#ffffff";
const SECONDS_ALLOWED = 20;
/** A drawing has no pixels of its own, so its longer side is drawn with this many. */
const DRAWING_PIXELS = 2000;
const SVG_DENSITY = { usual: 72, most: 100_000 };
/** Turning a picture holds all of it in memory, so a larger one is first reduced to this many. */
const WORKING_PIXELS = 6.5e6;

/** Only when a picture arrives: most processes that load this package never see one. */
async function loadSharp() {
  const { default: sharp } = await import("sharp");
  // No picture is opened twice, and the cache would keep each one's decoder.
  sharp.cache(false);
  return sharp;
}

function damaged(): never {
  throw invalid(`This picture is damaged or incomplete. ${HOW_TO_CONVERT}`);
}

async function headerOf(bytes: Uint8Array) {
  requireReadablePicture(bytes);
  const sharp = await loadSharp();
  return sharp(bytes, { limitInputPixels: false }).metadata().catch(damaged);
}

/** A drawing is drawn at a size of our choosing, but each picture inside it is decoded whole. */
export async function requireFewPixelsWithin(svg: Uint8Array): Promise<void> {
  const files = filesWithin(svg);
  let pixels = 0;
  for (const file of files) {
    const { format, width, height } = await headerOf(file);
    if (format === "svg") for (const inner of filesWithin(file)) files.push(inner);
    else pixels += width * height;
    if (pixels > PICTURE_LIMITS.pixels) {
      const most = `${PICTURE_LIMITS.pixels / 1e6} megapixels`;
      throw invalid(`The pictures inside a drawing can be at most ${most} in all.`);
    }
  }
}

function requireFewPixels(width: number, height: number): void {
  if (width * height <= PICTURE_LIMITS.pixels) return;
  throw invalid(
    `A picture can be at most ${PICTURE_LIMITS.pixels / 1e6} megapixels, and this one is ` +
      `${width} by ${height}. Save a smaller copy, and add that.`,
  );
}

async function heicAsPng(bytes: Uint8Array): Promise<Uint8Array> {
  const limits = { mostPixels: PICTURE_LIMITS.pixels, keptPixels: WORKING_PIXELS };
  const { width = 0, height = 0, png } = await decodeHeic({ bytes, ...limits });
  requireFewPixels(width, height);
  return png ?? damaged();
}

/** A picture past the limit is refused by its header, without being decoded. */
async function openPicture(upload: Uint8Array) {
  if (upload.length > PICTURE_LIMITS.bytes) {
    throw invalid(`A picture can be at most ${PICTURE_LIMITS.bytes / 1e6} MB.`);
  }
  const bytes = isHeic(upload) ? await heicAsPng(upload) : upload;
  const { format, width, height } = await headerOf(bytes);
  requireFewPixels(width, height);
  if (format === "svg") await requireFewPixelsWithin(bytes);
  const sharp = await loadSharp();
  const density = (SVG_DENSITY.usual * DRAWING_PIXELS) / Math.max(width, height);
  return sharp(bytes, {
    autoOrient: true,
    // Some phones write JPEGs that draw a warning and are sound.
    failOn: "error",
    limitInputPixels: PICTURE_LIMITS.pixels,
    ...(format === "svg" && { density: Math.max(1, Math.min(density, SVG_DENSITY.most)) }),
  });
}

async function reduced(picture: Sharp): Promise<Sharp> {
  const { width, height } = (await picture.metadata().catch(damaged)).autoOrient;
  const scale = Math.sqrt(WORKING_PIXELS / (width * height));
  if (scale >= 1) return picture;
  const { data, info } = await picture
    .flatten({ background: MARGIN })
    .resize(Math.ceil(width * scale))
    .raw()
    .timeout({ seconds: SECONDS_ALLOWED })
    .toBuffer({ resolveWithObject: true })
    .catch(damaged);
  const sharp = await loadSharp();
  return sharp(data, { raw: { width: info.width, height: info.height, channels: info.channels } });
}

const asWebp = (picture: Sharp) =>
  picture
    .webp({ quality: QUALITY })
    .timeout({ seconds: SECONDS_ALLOWED })
    .toBuffer()
    .catch(damaged);

/** One side of a crop in pixels, kept within the picture. */
function span(startPercent: number, lengthPercent: number, pixels: number) {
  const start = Math.min(Math.round((startPercent * pixels) / 100), pixels - 1);
  const length = Math.round((lengthPercent * pixels) / 100);
  return { start, length: Math.max(1, Math.min(length, pixels - start)) };
}

/**
 * Turns an upload upright, crops and resizes it. Only its pixels are kept, so no location, camera
 * detail or script survives. It is slow: call it outside any transaction.
 */
export async function preparePicture(
  bytes: Uint8Array,
  shape: PictureShape,
  { turns = 0, crop = "middle" }: Partial<Framing> = {},
): Promise<MediaFile> {
  const picture = await reduced(await openPicture(bytes));
  if (turns > 0) picture.rotate(90 * turns);
  if (typeof crop === "object") {
    const { width, height } = (await picture.metadata().catch(damaged)).autoOrient;
    const sideways = turns % 2 === 1;
    const across = span(crop.x, crop.width, sideways ? height : width);
    const down = span(crop.y, crop.height, sideways ? width : height);
    picture.extract({
      left: across.start,
      top: down.start,
      width: across.length,
      height: down.length,
    });
  }
  const fit = crop === "whole" ? "contain" : "cover";
  picture
    .flatten({ background: MARGIN })
    .resize({ ...PICTURE_SHAPES[shape], fit, background: MARGIN });
  return { ...hashed(new Uint8Array(await asWebp(picture))), extension: "webp" };
}

/** Enough for the crop step. */
const PREVIEW_SIDE = 900;

/** The whole picture, upright, as a WebP for a browser that cannot draw the file itself. */
export async function previewPicture(bytes: Uint8Array): Promise<Buffer> {
  const picture = await openPicture(bytes);
  return asWebp(picture.resize({ width: PREVIEW_SIDE, height: PREVIEW_SIDE, fit: "inside" }));
}

/** Far larger than any card or scene is shown. */
const LONGEST_SIDE = 2000;

/**
 * For a picture that arrives already framed. A sound one that holds only its pixels is given back
 * itself, so that its checksum stands. Any other is drawn again in the format that its name says.
 */
export async function strippedPicture(
  bytes: Uint8Array,
  format: RasterFormat,
): Promise<Uint8Array> {
  const picture = (await openPicture(bytes)).timeout({ seconds: SECONDS_ALLOWED });
  const { width, height } = await picture.metadata().catch(damaged);
  const fits = Math.max(width, height) <= LONGEST_SIDE;
  if (fits && rasterFormatOf(bytes) === format && holdsOnlyPixels(bytes)) {
    await picture.raw().toBuffer().catch(damaged);
    return bytes;
  }
  if (format === "jpg") picture.flatten({ background: MARGIN });
  return picture
    .resize({ width: LONGEST_SIDE, height: LONGEST_SIDE, fit: "inside", withoutEnlargement: true })
    .toFormat(format === "jpg" ? "jpeg" : format, format === "png" ? {} : { quality: QUALITY })
    .toBuffer()
    .catch(damaged);
}
