import { promisify } from "node:util";
import { constants, crc32, inflateRaw } from "node:zlib";
import { Refusal } from "../refusal";
import { ARCHIVE_LIMITS, type ArchiveLimits } from "./inputs";
import { isZip, type ZipEntry, zipEntries } from "./zip-directory";

/** Files by path, with forward slashes. */
export type Archive = Map<string, Uint8Array>;

const STORED = 0;
const DEFLATED = 8;

/** What macOS and Windows leave in a folder. */
const LITTER = /(^|\/)(__MACOSX\/|\.DS_Store$|\._[^/]*$|Thumbs\.db$|desktop\.ini$)/i;

const inflate = promisify(inflateRaw);
const refusal = (cause: string) => new Refusal("invalid", cause);
const shown = (name: string) => `“${name.replace(/\p{Cc}/gu, "?").slice(0, 200)}”`;

function listEntries(bytes: Uint8Array, limits: ArchiveLimits): ZipEntry[] {
  if (!isZip(bytes)) throw refusal("The file is not a zip archive.");
  const entries: ZipEntry[] = [];
  try {
    for (const entry of zipEntries(bytes)) if (entries.push(entry) > limits.entries) break;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw refusal("The file is damaged or cut short. Download or save it again.");
  }
  if (entries.length > limits.entries) {
    throw refusal(`The file holds more than ${limits.entries.toLocaleString("en")} entries.`);
  }
  if (entries.reduce((sum, { size }) => sum + size, 0) > limits.bytes) {
    throw refusal(`The file unpacks to more than ${limits.bytes / 1e6} MB.`);
  }
  return entries;
}

function pathOf({ name }: ZipEntry): string {
  const steps = name.normalize("NFC").split(/[\\/]/);
  if (/^([\\/]|[a-z]:)/i.test(name) || steps.includes("..")) {
    throw refusal(`The path ${shown(name)} leads outside the archive.`);
  }
  if (/\p{Cc}/u.test(name)) throw refusal(`The path ${shown(name)} holds a control character.`);
  return steps.filter((step) => step !== "" && step !== ".").join("/");
}

/** Inflating stops at the size that the entry claims, so a false claim cannot pass the limit. */
async function unpack({ name, method, packed, size, crc }: ZipEntry): Promise<Uint8Array> {
  if (method !== STORED && method !== DEFLATED) {
    throw refusal(`${shown(name)} is compressed in an unusual way. Zip it again with Deflate.`);
  }
  const damaged = refusal(`${shown(name)} is damaged. Download or save the file again.`);
  // One chunk for it all, which saves joining many into a second copy.
  const room = { maxOutputLength: size + 1, chunkSize: Math.max(size + 1, constants.Z_MIN_CHUNK) };
  const bytes =
    method === STORED
      ? packed
      : await inflate(packed, room).catch((error: unknown) => {
          if (!(error instanceof RangeError)) throw damaged;
          throw refusal(`${shown(name)} unpacks to more than the archive says it does.`);
        });
  if (bytes.length !== size || crc32(bytes) !== crc) throw damaged;
  return bytes;
}

/** Unpacks an archive from outside into memory, or refuses it with the cause. */
export async function readZip(
  bytes: Uint8Array,
  limits: ArchiveLimits = ARCHIVE_LIMITS,
): Promise<Archive> {
  const wanted = new Map<string, ZipEntry>();
  for (const entry of listEntries(bytes, limits)) {
    const path = pathOf(entry);
    if (entry.isLink) throw refusal(`${shown(path)} is a link to another file, not a file.`);
    if (entry.isEncrypted) throw refusal("The archive has a password. Zip it again without one.");
    if (path === "" || /[\\/]$/.test(entry.name) || LITTER.test(path)) continue;
    if (wanted.has(path)) throw refusal(`The archive holds ${shown(path)} twice.`);
    wanted.set(path, entry);
  }
  const archive: Archive = new Map();
  for (const [path, entry] of wanted) archive.set(path, await unpack(entry));
  return archive;
}
