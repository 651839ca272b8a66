import { Zip, ZipDeflate, ZipPassThrough } from "fflate";

export interface ZipEntry {
  readonly path: string;
  readonly content: Uint8Array | AsyncIterable<string> | Iterable<string>;
}

/** Text is compressed. Pictures and recordings are already. */
const TEXT = /\.(json|csv|svg|txt)$/;

/** Holds no more of the archive than one piece of one entry. */
export async function* zipStream(entries: AsyncIterable<ZipEntry>): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    ready.push(chunk);
  });
  const encoder = new TextEncoder();

  for await (const { path, content } of entries) {
    const file = TEXT.test(path) ? new ZipDeflate(path, { level: 3 }) : new ZipPassThrough(path);
    zip.add(file);
    for await (const piece of content instanceof Uint8Array ? [content] : content) {
      file.push(typeof piece === "string" ? encoder.encode(piece) : piece);
      yield* ready.splice(0);
    }
    file.push(new Uint8Array(), true);
  }
  zip.end();
  yield* ready;
}
