import iconv from "iconv-lite";
import { expect, it } from "vitest";
import { decodeText } from "./decode-text";
import { ENCODINGS } from "./inputs";

const rosterOf = (names) => `Name,Born\r\n${names.replaceAll(", ", ",2018-03-14\r\n")},\r\n`;

it.each([
  ["utf-8", "Sam Reed"],
  ["utf-8", "Zoé Lefèvre"],
  ["utf-16le", "Sam Reed"],
  ["utf-16be", "يوسف حداد"],
  ["windows-1252", "Søren Åberg, Jürgen Müller"],
  ["windows-1250", "Jiří Dvořák, Łukasz Wałęsa"],
  ["windows-1251", "Иван Петров"],
  ["windows-1256", "يوسف حداد, فاطمة الخطيب"],
  ["gb18030", "王小明, 李丽华"],
])("finds %s in %s", (encoding, names) => {
  const text = rosterOf(names);
  expect(decodeText(iconv.encode(text, encoding))).toEqual({ encoding, text });
});

it.each([
  ["utf-8", "utf-8"],
  ["utf-16le", "utf-16"],
  ["utf-16be", "utf-16"],
])("follows and drops the byte order mark of %s", (saved, encoding) => {
  for (const text of [rosterOf("Sam Reed"), "姓名\n王小明\n", "33\t1938\t-1,5\r\n".repeat(300)]) {
    expect(decodeText(iconv.encode(text, saved, { addBOM: true }))).toEqual({ encoding, text });
  }
});

it("reads an accent that comes after a megabyte without one", () => {
  const text = rosterOf(`${"Sam Reed, ".repeat(50_000)}Zoé Lefèvre`);
  expect(decodeText(Buffer.from(text)).text.slice(-20)).toBe(text.slice(-20));
});

it.each(ENCODINGS)("reads %s when it is chosen", (encoding) => {
  const text = [..."Aéřйωשح山민"]
    .filter((letter) => iconv.decode(iconv.encode(letter, encoding), encoding) === letter)
    .join("");
  expect(text.length).toBeGreaterThan(1);
  expect(decodeText(iconv.encode(text, encoding), encoding)).toEqual({ encoding, text });
});

it("gives nothing for bytes that are not text", () => {
  expect(decodeText(Uint8Array.from({ length: 256 }, (_, byte) => byte))).toBeUndefined();
});
