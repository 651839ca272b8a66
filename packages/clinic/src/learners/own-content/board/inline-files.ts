// A board may carry hundreds of megabytes of pictures and sounds inside its JSON, and parsing would
// hold all of them several times over. So they are moved to disk as the text goes by.
import { PICTURE_LIMITS } from "../../../content/media/inputs";
import type { ScratchFile } from "../../../files/bytes";

/** Up to the opening quote of a value that is longer than any label. */
const OPENING = /"(?:data|url)"\s{0,20}:\s{0,20}"(?=[^"]{256})/;
/** Kept back from each chunk, since an opening may begin in it. */
const LONGEST_OPENING = 320;
const STRING_BODY = /^(?:[^"\\]+|\\.)*/s;
const PLACE = /^on disk (\d+) (\d+)$/;
/** Base64 adds a third, and escapes a little more. */
const LONGEST_VALUE = PICTURE_LIMITS.bytes * 1.4;

/** The JSON with each long value replaced by its place on disk. Null once the rest passes `most`. */
export async function withoutInlineFiles(
  chunks: AsyncIterable<Uint8Array>,
  disk: ScratchFile,
  most: number,
): Promise<Uint8Array | null> {
  const kept: Buffer[] = [];
  let size = 0;
  /** One character for each byte. */
  let unread = "";
  /** On disk, of the value that is being moved. */
  let start: number | null = null;

  function take(length: number): Buffer {
    const bytes = Buffer.from(unread.slice(0, length), "latin1");
    unread = unread.slice(length);
    return bytes;
  }
  function keep(bytes: Buffer): void {
    kept.push(bytes);
    size += bytes.length;
  }

  for await (const chunk of chunks) {
    unread += Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length).toString("latin1");
    for (;;) {
      if (start === null) {
        const found = OPENING.exec(unread);
        const end = found ? found.index + found[0].length : unread.length - LONGEST_OPENING;
        keep(take(Math.max(0, end)));
        if (!found) break;
        start = disk.length;
      }
      await disk.append(take(STRING_BODY.exec(unread)?.[0].length ?? 0));
      if (!unread.startsWith('"')) break;
      keep(Buffer.from(`on disk ${start} ${disk.length}`));
      start = null;
    }
    if (size > most) return null;
  }
  return Buffer.concat([...kept, take(unread.length)]);
}

/** A value as the board wrote it. Null if it is too long to be a picture. */
export async function inlineValue(value: string, disk: ScratchFile): Promise<string | null> {
  const [, start, end] = PLACE.exec(value)?.map(Number) ?? [];
  if (start === undefined || end === undefined) return value;
  if (end - start > LONGEST_VALUE) return null;
  const text = new TextDecoder().decode(await disk.subarray(start, end));
  try {
    return text.includes("\\") ? JSON.parse(`"${text}"`) : text;
  } catch {
    return "";
  }
}
