import { extensionOf, isDocument, isRecording, type Result } from "@playpath/game-core";
import { isRefusal } from "../../base/refusal";
import { audioFormatOf } from "../media/audio";
import { PICTURE_LIMITS } from "../media/inputs";
import { requireFewPixelsWithin, strippedPicture } from "../media/picture";
import type { RasterFormat } from "../media/picture-metadata";
import { svgFault } from "../media/svg-check";

/** Every release's documents are kept in memory. The largest shipped one is under 20 KB. */
export const MAX_DOCUMENT_BYTES = 1e6;

type Admission = Result<Uint8Array, string>;

const unless = (fault: string | undefined | false, value: Uint8Array): Admission =>
  fault ? { ok: false, problem: fault } : { ok: true, value };

async function admit(path: string, bytes: Uint8Array): Promise<Admission> {
  const extension = extensionOf(path);
  const over = (limit: number) => bytes.length > limit && `is larger than ${limit / 1e6} MB`;
  if (isDocument(path)) return unless(over(MAX_DOCUMENT_BYTES), bytes);
  if (isRecording(path)) {
    const found = audioFormatOf(bytes);
    return unless(found !== extension && `is really .${found} audio. Rename it`, bytes);
  }
  if (extension !== "svg") {
    return { ok: true, value: await strippedPicture(bytes, extension as RasterFormat) };
  }
  const fault = over(PICTURE_LIMITS.bytes) || svgFault(bytes);
  if (!fault) await requireFewPixelsWithin(bytes);
  return unless(fault && `${fault}. Export it again as plain SVG, or use a PNG`, bytes);
}

/** The bytes to keep for a file of a release: the same array, unless a picture was stripped. */
export const admitFile = (path: string, bytes: Uint8Array): Promise<Admission> =>
  admit(path, bytes).catch((error: unknown) => {
    if (!isRefusal(error)) throw error;
    return { ok: false, problem: error.message };
  });
