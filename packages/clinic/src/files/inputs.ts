/**
 * Each encoding, and jschardet's name for it. iconv-lite lacks its `utf-8-sig`, and is held at 0.7
 * because 1.x takes `utf-16` for little-endian whatever its mark says.
 */
export const DETECTED_AS = {
  "utf-8": "utf-8",
  "utf-16": "utf-16",
  "utf-16le": "utf-16-le",
  "utf-16be": "utf-16-be",
  "windows-1252": "cp1252",
  macintosh: "mac-roman",
  "windows-1256": "cp1256",
  "windows-1250": "cp1250",
  "windows-1251": "cp1251",
  "windows-1253": "cp1253",
  "windows-1254": "cp1254",
  "windows-1255": "cp1255",
  shift_jis: "cp932",
  gb18030: "gb18030",
  big5: "big5hkscs",
  "euc-kr": "cp949",
  ibm850: "cp850",
};
export type Encoding = keyof typeof DETECTED_AS;

/** What a person can choose, by name. Forms list these, so this file imports no decoder. */
export const ENCODINGS = Object.keys(DETECTED_AS) as Encoding[];

export interface ArchiveLimits {
  /** Unpacked, in all. */
  readonly bytes: number;
  readonly entries: number;
}

/** Of a content pack or an AAC board. */
export const ARCHIVE_LIMITS: ArchiveLimits = { bytes: 200e6, entries: 5000 };
