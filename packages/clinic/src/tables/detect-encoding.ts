import { isUtf8 } from "node:buffer";
import { decode, type Encoding } from "./encodings";

export interface Detection {
  readonly encoding: Encoding;
  /** A one-byte encoding leaves no mark, so it is judged by how its words read. */
  readonly confidence: "certain" | "likely" | "unsure";
  /** When unsure: one word, as each of the likeliest encodings reads it. */
  readonly readings: readonly { encoding: Encoding; word: string }[];
}

/** With the oddity that each begins with, so that a rare one wins only on evidence. */
const ONE_BYTE: readonly (readonly [Encoding, number])[] = [
  ["windows-1252", 0],
  ["macintosh", 0],
  ["windows-1256", 0],
  ["windows-1251", 0],
  ["windows-1250", 1],
  ["ibm850", 1],
];

/** What real words seldom hold, and how much each counts against a reading. */
const ODDITIES: readonly (readonly [RegExp, number])[] = [
  [/[^\p{L}\p{M}\0-\x7f‘’“”«»–—¿¡°…•£€\u00a0\u200c-\u200f،؛؟]|[ƒˆˇﬁﬂµπΩ]/u, 3],
  [/\p{L}[¿¡“«]|[”»°…•£€]\p{L}|\p{L}{2}[°•£€]|^[¿¡‘’“«–—]\p{Ll}/u, 2],
  [/\p{L}[…”»‘–—]$|\p{L}[ªº]\p{L}|\p{L}‘\p{Ll}/u, 1],
  [/\p{Ll}(?![A-Z])\p{Lu}|(?![a-z])\p{Ll}\p{Lu}|\p{Lu}(?![A-Z])\p{Lu}\p{Ll}/u, 2],
  [/\p{sc=Latin}[\p{scx=Arabic}\p{sc=Cyrillic}]|[\p{scx=Arabic}\p{sc=Cyrillic}]\p{sc=Latin}/u, 3],
  [/((?![a-zA-Z])\p{sc=Latin}){3}/u, 2],
  [/\p{L}[–—]\p{L}|\p{L}’(?!s$)\p{Ll}|\p{Ll}’$/u, 0.5],
];

const SAMPLE_WORDS = 500;

const oddity = (word: string) =>
  ODDITIES.reduce((sum, [pattern, weight]) => sum + (pattern.test(word) ? weight : 0), 0);

/** UTF-16 without a mark: separators and digits leave a zero in the same half of many pairs. */
function unmarkedUtf16(bytes: Uint8Array): Encoding | undefined {
  const start = bytes.subarray(0, 4000);
  const zeros = (half: number) => start.filter((byte, at) => byte === 0 && at % 2 === half).length;
  const [first, second] = [zeros(0), zeros(1)];
  if (second > start.length / 20 && second > first * 5) return "utf-16le";
  if (first > start.length / 20 && first > second * 5) return "utf-16be";
  return undefined;
}

function unicodeOf(bytes: Uint8Array): Encoding | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  if (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf) return "utf-8";
  return unmarkedUtf16(bytes) ?? (isUtf8(bytes) ? "utf-8" : undefined);
}

/** The first words that go beyond ASCII, with a line break between each and the next. */
function sampleWords(bytes: Uint8Array): Uint8Array {
  const words = new Set<string>();
  for (const [word] of Buffer.from(bytes)
    .toString("latin1")
    .matchAll(/[a-zA-Z\x80-\xff]{1,40}/g)) {
    if (/[\x80-\xff]/.test(word) && words.add(word).size === SAMPLE_WORDS) break;
  }
  return Buffer.from([...words].join("\n"), "latin1");
}

export function detectEncoding(bytes: Uint8Array): Detection {
  const unicode = unicodeOf(bytes);
  if (unicode) return { encoding: unicode, confidence: "certain", readings: [] };

  const sample = sampleWords(bytes);
  const ranked = ONE_BYTE.map(([encoding, handicap]) => {
    const words = decode(sample, encoding).split("\n");
    return { encoding, words, odd: words.reduce((sum, word) => sum + oddity(word), handicap) };
  }).sort((a, b) => a.odd - b.odd);
  const best = ranked.reduce((first) => first);
  const rival = ranked.find(({ words }) => words.join() !== best.words.join()) ?? best;

  const readsWell = best.odd <= best.words.length;
  if (readsWell && (rival === best || rival.odd - best.odd >= 1)) {
    return { encoding: best.encoding, confidence: "likely", readings: [] };
  }
  const at = best.words.findIndex((word, index) => word !== rival.words[index]);
  const readings = [best, rival].map(({ encoding, words }) => ({
    encoding,
    word: words[at] ?? "",
  }));
  return { encoding: best.encoding, confidence: "unsure", readings };
}
