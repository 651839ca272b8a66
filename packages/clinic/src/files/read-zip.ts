import { Readable } from "node:stream";
import { crc32 } from "node:zlib";
import { sumOf } from "@playpath/game-core";
import yauzl, { type Entry, type ZipFile } from "yauzl";
import { invalid, isRefusal } from "../base/refusal";
import { type ByteSource, chunksOf } from "./heavy-work";
import { ARCHIVE_LIMITS, type ArchiveLimits } from "./inputs";

export type ZippedFile = ReturnType<typeof zippedFile>;

/** Files by path, with forward slashes. */
export type Archive = Map<string, ZippedFile>;

/** What macOS and Windows leave in a folder. */
const LITTER = /(^|\/)(__MACOSX\/|\.DS_Store$|\._[^/]*$|Thumbs\.db$|desktop\.ini$)/i;
/** macOS writes names in UTF-8 without setting this flag. */
const UTF8_NAMES = 0x800;
const UNIX_TYPE = { mask: 0o170000, link: 0o120000 };

const shown = (name: string) => `“${name.replace(/\p{Cc}/gu, "?").slice(0, 200)}”`;

export const isZip = (bytes: Uint8Array) =>
  bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5);

class SourceReader extends yauzl.RandomAccessReader {
  constructor(private readonly source: ByteSource) {
    super();
  }

  override _readStreamForRange(start: number, end: number) {
    return Readable.from(chunksOf(this.source, start, end), { objectMode: false });
  }
}

async function readDirectory(source: ByteSource, limits: ArchiveLimits) {
  // Names and sizes are checked here, where the refusal can name the file.
  const zip = await yauzl.fromRandomAccessReaderPromise(new SourceReader(source), source.length, {
    autoClose: false,
    decodeStrings: false,
    validateEntrySizes: false,
  });
  if (zip.entryCount > limits.entries) {
    throw invalid(`The file holds more than ${limits.entries.toLocaleString("en")} entries.`);
  }
  const entries: Entry[] = [];
  for await (const entry of zip.eachEntry()) entries.push(entry);
  if (sumOf(entries, (entry) => entry.uncompressedSize) > limits.bytes) {
    throw invalid(`The file unpacks to more than ${limits.bytes / 1e6} MB.`);
  }
  return { zip, entries };
}

/** Empty for a folder. */
function pathOf({ fileNameRaw, extraFields }: Entry): string {
  const name = yauzl.getFileNameLowLevel(UTF8_NAMES, fileNameRaw, extraFields, false);
  if (yauzl.validateFileName(name)) {
    throw invalid(`The path ${shown(name)} leads outside the archive.`);
  }
  if (/\p{Cc}/u.test(name)) throw invalid(`The path ${shown(name)} holds a control character.`);
  const steps = name.endsWith("/") ? [] : name.normalize("NFC").split("/");
  return steps.filter((step) => step !== "" && step !== ".").join("/");
}

/** Unpacked only when it is asked for. */
function zippedFile(zip: ZipFile, entry: Entry, path: string) {
  const length = entry.uncompressedSize;
  const damaged = () => invalid(`${shown(path)} is damaged. Download or save the file again.`);

  /** Stops at the size that the entry claims, so a false claim cannot pass the limit. */
  async function* chunks() {
    let [size, crc] = [0, 0];
    try {
      for await (const chunk of await zip.openReadStreamPromise(entry)) {
        size += chunk.length;
        if (size > length) {
          throw invalid(`${shown(path)} unpacks to more than the archive says it does.`);
        }
        crc = crc32(chunk, crc);
        yield chunk as Uint8Array;
      }
    } catch (error) {
      throw isRefusal(error) ? error : damaged();
    }
    if (size !== length || crc !== entry.crc32) throw damaged();
  }

  /** All of it, or as many bytes from its start as it takes to see that it is too large. */
  async function read(most = length) {
    const bytes = new Uint8Array(Math.min(length, most));
    let at = 0;
    for await (const chunk of chunks()) {
      bytes.set(chunk.subarray(0, bytes.length - at), at);
      at += chunk.length;
      if (at > bytes.length) break;
    }
    return bytes;
  }

  return { length, chunks, read };
}

/** Lists an archive from outside, or refuses it with the cause. */
export async function openZip(
  source: ByteSource,
  limits: ArchiveLimits = ARCHIVE_LIMITS,
): Promise<Archive> {
  if (!isZip(await source.subarray(0, 4))) throw invalid("The file is not a zip archive.");
  const { zip, entries } = await readDirectory(source, limits).catch((error: unknown) => {
    if (isRefusal(error)) throw error;
    throw invalid("The file is damaged or cut short. Download or save it again.");
  });
  const archive: Archive = new Map();
  for (const entry of entries) {
    const path = pathOf(entry);
    if (((entry.externalFileAttributes >>> 16) & UNIX_TYPE.mask) === UNIX_TYPE.link) {
      throw invalid(`${shown(path)} is a link to another file, not a file.`);
    }
    if (entry.isEncrypted()) throw invalid("The archive has a password. Zip it again without one.");
    if (path === "" || LITTER.test(path)) continue;
    if (!entry.canDecodeFileData()) {
      throw invalid(`${shown(path)} is compressed in an unusual way. Zip it again with Deflate.`);
    }
    if (archive.has(path)) throw invalid(`The archive holds ${shown(path)} twice.`);
    archive.set(path, zippedFile(zip, entry, path));
  }
  return archive;
}

/** Goes through every file and keeps none, so that damage is found before any slow work. */
export async function requireUndamaged(archive: Archive): Promise<void> {
  for (const file of archive.values()) for await (const _chunk of file.chunks());
}
