import iconv from "iconv-lite";
import { chardet } from "jschardet";
import type { Encoding } from "./inputs";

/**
 * What jschardet may answer, and our name for it. iconv-lite lacks its `utf-8-sig`, and is held at
 * 0.7 because 1.x takes `utf-16` for little-endian whatever its mark says.
 */
const CANDIDATES: Record<string, Encoding> = {
  ascii: "utf-8",
  "utf-8": "utf-8",
  "utf-16": "utf-16",
  "utf-16-le": "utf-16le",
  "utf-16-be": "utf-16be",
  cp1250: "windows-1250",
  cp1251: "windows-1251",
  cp1252: "windows-1252",
  cp1253: "windows-1253",
  cp1254: "windows-1254",
  cp1255: "windows-1255",
  cp1256: "windows-1256",
  cp850: "ibm850",
  "mac-roman": "macintosh",
  cp932: "shift_jis",
  cp949: "euc-kr",
  gb18030: "gb18030",
  big5hkscs: "big5",
};

const OPTIONS = {
  includeEncodings: Object.keys(CANDIDATES),
  compatNames: false,
  // A file's first accent may be in its last row.
  maxBytes: Number.MAX_SAFE_INTEGER,
};

/** The text of a file that someone brought. Undefined if it is not text. */
export function decodeText(bytes: Uint8Array, chosen?: Encoding) {
  const encoding = chosen ?? CANDIDATES[chardet.detect(bytes, OPTIONS).encoding ?? ""];
  return encoding && { encoding, text: iconv.decode(bytes, encoding) };
}
