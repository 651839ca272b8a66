/** Bytes that may be on disk, and so are read a part at a time. A `Uint8Array` is one. */
export interface ByteSource {
  readonly length: number;
  subarray(start?: number, end?: number): Uint8Array | Promise<Uint8Array>;
}

export const partOf = (source: ByteSource, from: number, length: number): ByteSource => ({
  length,
  subarray: (start = 0, end = length) =>
    source.subarray(from + start, from + Math.min(end, length)),
});

const CHUNK_BYTES = 64 * 1024;

export async function* chunksOf(source: ByteSource, start = 0, end = source.length) {
  for (let at = start; at < end; at += CHUNK_BYTES) {
    yield await source.subarray(at, Math.min(at + CHUNK_BYTES, end));
  }
}
