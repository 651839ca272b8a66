// The layout of a zip file, from PKWARE's APPNOTE. Unzip libraries hide the flags that matter here.
const END = 0x06054b50;
const END_64_LOCATOR = 0x07064b50;
const ENTRY = 0x02014b50;
const LOCAL_ENTRY = 0x04034b50;
const END_BYTES = 22;
const MAX_COMMENT_BYTES = 0xffff;
const IN_ZIP_64 = 0xffffffff;
const UNIX_TYPE = { mask: 0o170000, link: 0o120000 };

export interface ZipEntry {
  readonly name: string;
  readonly isEncrypted: boolean;
  readonly isLink: boolean;
  readonly method: number;
  readonly crc: number;
  /** What the archive claims that it unpacks to. */
  readonly size: number;
  readonly packed: Uint8Array;
}

export const isZip = (bytes: Uint8Array) =>
  bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5);

function expectSignature(zip: Buffer, at: number, signature: number): void {
  if (zip.readUInt32LE(at) !== signature) throw new RangeError("A record is out of place.");
}

function findDirectory(zip: Buffer) {
  let end = zip.length - END_BYTES;
  const earliest = Math.max(0, end - MAX_COMMENT_BYTES);
  while (end > earliest && zip.readUInt32LE(end) !== END) end--;
  expectSignature(zip, end, END);
  if (end < 20 || zip.readUInt32LE(end - 20) !== END_64_LOCATOR) {
    return { count: zip.readUInt16LE(end + 10), start: zip.readUInt32LE(end + 16) };
  }
  const wide = (at: number) => Number(zip.readBigUInt64LE(at));
  const end64 = wide(end - 12);
  return { count: wide(end64 + 32), start: wide(end64 + 48) };
}

/** A number too large for its field stands, in the same order, in the Zip64 extra field. */
function widener(extra: Buffer): (value: number) => number {
  let at = 0;
  while (at + 4 <= extra.length && extra.readUInt16LE(at) !== 1) {
    at += 4 + extra.readUInt16LE(at + 2);
  }
  at -= 4;
  return (value) => {
    if (value !== IN_ZIP_64) return value;
    at += 8;
    return Number(extra.readBigUInt64LE(at));
  };
}

function readEntry(zip: Buffer, at: number): { entry: ZipEntry; next: number } {
  expectSignature(zip, at, ENTRY);
  const nameEnd = at + 46 + zip.readUInt16LE(at + 28);
  const extraEnd = nameEnd + zip.readUInt16LE(at + 30);
  const widen = widener(zip.subarray(nameEnd, extraEnd));
  const size = widen(zip.readUInt32LE(at + 24));
  const packedSize = widen(zip.readUInt32LE(at + 20));
  const local = widen(zip.readUInt32LE(at + 42));
  expectSignature(zip, local, LOCAL_ENTRY);
  const start = local + 30 + zip.readUInt16LE(local + 26) + zip.readUInt16LE(local + 28);
  const entry = {
    name: zip.toString("utf8", at + 46, nameEnd),
    isEncrypted: (zip.readUInt16LE(at + 8) & 1) === 1,
    isLink: (zip.readUInt16LE(at + 40) & UNIX_TYPE.mask) === UNIX_TYPE.link,
    method: zip.readUInt16LE(at + 10),
    crc: zip.readUInt32LE(at + 16),
    size,
    packed: zip.subarray(start, start + packedSize),
  };
  return { entry, next: extraEnd + zip.readUInt16LE(at + 32) };
}

/** Throws a RangeError where the archive is cut short or its records do not agree. */
export function* zipEntries(bytes: Uint8Array): Generator<ZipEntry> {
  const zip = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const { count, start } = findDirectory(zip);
  for (let index = 0, at = start; index < count; index++) {
    const { entry, next } = readEntry(zip, at);
    yield entry;
    at = next;
  }
}
