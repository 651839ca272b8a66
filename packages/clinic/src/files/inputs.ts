/** What a person can choose, by name. Forms list these, so this file imports no decoder. */
export const ENCODINGS = [
  "utf-8",
  "utf-16",
  "utf-16le",
  "utf-16be",
  "windows-1252",
  "macintosh",
  "windows-1256",
  "windows-1250",
  "windows-1251",
  "windows-1253",
  "windows-1254",
  "windows-1255",
  "shift_jis",
  "gb18030",
  "big5",
  "euc-kr",
  "ibm850",
] as const;
export type Encoding = (typeof ENCODINGS)[number];

export interface ArchiveLimits {
  /** Unpacked, in all. */
  readonly bytes: number;
  readonly entries: number;
}

/** Of a content pack or an AAC board. */
export const ARCHIVE_LIMITS: ArchiveLimits = { bytes: 200e6, entries: 5000 };
