import iconv from "iconv-lite";
import { chardet } from "jschardet";
import { DETECTED_AS, ENCODINGS, type Encoding } from "./inputs";

/** Our name for each answer that jschardet may give. */
const CANDIDATES: Record<string, Encoding> = {
  ascii: "utf-8",
  ...Object.fromEntries(ENCODINGS.map((encoding) => [DETECTED_AS[encoding], encoding])),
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
