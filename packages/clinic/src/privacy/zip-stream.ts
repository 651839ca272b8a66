import { Zip, ZipDeflate, ZipPassThrough } from "fflate";

export interface ZipEntry {
  readonly path: string;
  /** Text is compressed. Bytes are pictures, which are already. */
  readonly content: Uint8Array | AsyncIterable<string> | Iterable<string>;
}

/** Holds no more of the archive than one piece of one entry. */
export async function* zipStream(entries: AsyncIterable<ZipEntry>): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    ready.push(chunk);
  });
  const encoder = new TextEncoder();

  for await (const { path, content } of entries) {
    const isBytes = content instanceof Uint8Array;
    const file = isBytes ? new ZipPassThrough(path) : new ZipDeflate(path, { level: 3 });
    zip.add(file);
    for await (const piece of isBytes ? [content] : content) {
      file.push(typeof piece === "string" ? encoder.encode(piece) : piece);
      yield* ready.splice(0);
    }
    file.push(new Uint8Array(), true);
  }
  zip.end();
  yield* ready;
}
