import { readFileSync } from "node:fs";
import { normaliseCode } from "@playpath/game-core";
import { damagedBytes, damagedJson, damagedText, fuzz, oddText } from "@playpath/game-core/fuzzing";
import fc from "fast-check";
import { strFromU8, unzipSync, zipSync } from "fflate";
import sharp from "sharp";
import { expect, it } from "vitest";
import { isRefusal } from "./base/refusal";
import { readRoster } from "./caseload/roster/read-roster";
import { readGamesList } from "./content/folder/content-folder";
import { framingParameter } from "./content/media/inputs";
import { prepareAudio } from "./content/media/media-file";
import { preparePicture } from "./content/media/picture";
import { admitFile } from "./content/packs/read-pack";
import { jsonExcess } from "./files/json-size";
import { readBoardFile } from "./learners/own-content/board/boards";
import { obfOf, pictureOf } from "./testing/boards";
import { unzipped } from "./testing/unzipped";
import { workbook } from "./testing/workbook";

/** What was read, or null after a refusal that is a short sentence. Any other error is thrown. */
async function readOrRefused(read) {
  try {
    return await read();
  } catch (error) {
    if (!isRefusal(error)) throw error;
    expect(error.message).toMatch(/^.{10,600}\.$/s);
    return null;
  }
}

/** PostgreSQL refuses a NUL or half of a surrogate pair. */
const expectStorable = (value) =>
  expect(JSON.stringify(value)).not.toMatch(/(?<!\\)\\u(0000|d[89a-f])/);

const bytesOf = (text) => new Uint8Array(Buffer.from(text));

/** The archive, with the text of one of its files damaged. */
const damagedWithin = (files) =>
  fc
    .constantFrom(...Object.keys(files))
    .chain((path) =>
      damagedText(strFromU8(files[path])).map((text) =>
        zipSync({ ...files, [path]: bytesOf(text) }, { level: 0 }),
      ),
    );

const CSV = readFileSync(new URL("caseload/roster/fixtures/clean.csv", import.meta.url), "utf8");
const XLSX = workbook([
  {
    name: "Pupils",
    rows: [
      ["First name", "Last name", "Date of birth", "ID"],
      ["Ana", "Ruiz", { value: 42_000, format: "dd/mm/yyyy" }, { value: 7, format: "0000" }],
      ["Bo", { xml: '<c r="B3" t="inlineStr"><is><t>Li</t></is></c>' }, "2016-03-04", 12],
    ],
  },
]);

it.each([
  ["text", damagedText(CSV).map(bytesOf), 300],
  ["bytes", damagedBytes(bytesOf(CSV)), 100],
  ["UTF-16", damagedBytes(Buffer.from(`\ufeff${CSV}`, "utf16le")), 100],
  // Each of these starts a process.
  ["workbook XML", damagedWithin(unzipSync(XLSX)), 30],
])("a roster with damaged %s is read or refused", (_name, files, runs) =>
  fuzz(files, runs, async (file) => {
    const roster = await readOrRefused(() => readRoster(file, {}, new Date("2026-01-01")));
    if (roster) expectStorable(roster.entries);
  }),
);

it("a damaged archive never gives a file that it did not hold", () => {
  const texts = ["first ".repeat(20), "second"];
  const zip = zipSync(
    { "a/b.txt": bytesOf(texts[0]), "c.txt": [bytesOf(texts[1]), { level: 0 }] },
    { mtime: "2026-01-01" },
  );
  return fuzz(damagedBytes(zip), 500, async (file) => {
    for (const [path, bytes] of (await readOrRefused(() => unzipped(file))) ?? []) {
      expect(texts).toContain(strFromU8(bytes));
      expect(path).not.toMatch(/^\/|(^|\/)\.\.(\/|$)/);
    }
  });
});

const PNG = await pictureOf("red");
const BOARD = JSON.parse(
  obfOf(
    [
      ["milk", null],
      ["more", "go"],
    ],
    {
      milk: { image_id: "1", background_color: "rgba(1, 2, 3, 0.5)" },
      more: { load_board: { id: "2", path: "b.obf" }, vocalization: "more please" },
    },
    { name: "Home", locale: "en", images: [{ id: "1", path: "p.png" }] },
  ),
);
const MANIFEST = { root: "a.obf", paths: { boards: { 2: "b.obf" }, images: { 1: "p.png" } } };
const obzOf = (documents) =>
  zipSync(
    Object.fromEntries(
      Object.entries({ ...documents }).map(([path, json]) => [path, bytesOf(JSON.stringify(json))]),
    ),
    { level: 0 },
  );

it.each([
  ["values", damagedJson(BOARD).map((json) => bytesOf(JSON.stringify(json)))],
  ["text", damagedText(JSON.stringify(BOARD)).map(bytesOf)],
  ["links", damagedJson({ "manifest.json": MANIFEST, "a.obf": BOARD, "b.obf": BOARD }).map(obzOf)],
])("an AAC board with damaged %s is read or refused", (_name, files) =>
  fuzz(files, 200, async (file) => {
    const { pages = [] } = (await readOrRefused(() => readBoardFile(file))) ?? {};
    expectStorable(pages);
    for (const { cells, columns } of pages) {
      expect(cells.length % columns).toBe(0);
      for (const cell of cells) expect(cell?.opens ?? 0).toBeLessThan(pages.length);
    }
  }),
);

const SVG = `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><style>a{fill:red}</style><image href="data:image/png;base64,${PNG.toString("base64")}"/></svg>`;

it.each([
  ["png", damagedBytes(PNG)],
  ["jpg", damagedBytes(await sharp(PNG).jpeg().toBuffer())],
  ["webp", damagedBytes(await sharp(PNG).webp().toBuffer())],
  ["svg", damagedText(SVG).map(bytesOf)],
])("a damaged .%s picture is redrawn or refused", (extension, files) =>
  fuzz(files, 25, async (file) => {
    const prepared = await readOrRefused(() => preparePicture(file, "symbol"));
    if (prepared) expect((await sharp(prepared.bytes).metadata()).width).toBe(192);
    const admitted = await admitFile(`images/a.${extension}`, file);
    expect(admitted.ok ? admitted.value : admitted.problem).not.toHaveLength(0);
  }),
);

it("a damaged sound is kept as it came, or refused", () =>
  fuzz(damagedBytes(bytesOf("RIFF\0\0\0\0WAVEfmt ")), 100, async (file) => {
    const prepared = await readOrRefused(() => prepareAudio(file));
    if (prepared) expect(prepared.bytes).toEqual(file);
  }));

it("a damaged list of games gives rows or a reason", () =>
  fuzz(damagedText("game_key,owner,review_status\nmilk_probe,Speech,unreviewed\n"), 200, (text) => {
    const list = readGamesList(bytesOf(text));
    expect(list.ok ? list.value : list.problem).toEqual(expect.any(list.ok ? Array : String));
  }));

it("a picture is cut to any framing that is accepted", () =>
  fuzz(
    damagedJson({ turns: 1, crop: { x: 99, y: 0, width: 50, height: 0.5 } }),
    100,
    async (json) => {
      const { data: framing } = framingParameter.safeParse(JSON.stringify(json));
      if (framing) expect((await preparePicture(PNG, "symbol", framing)).extension).toBe("webp");
    },
  ));

it("a typed code comes out as letters and digits, without those that look like digits", () =>
  fuzz(damagedText("7ko1l-zz9AB"), 300, (typed) =>
    expect(normaliseCode(typed)).toMatch(/^((?![OILa-z])[\p{L}\p{N}])*$/u),
  ));

it("a JSON list's length is known without parsing it", () =>
  fuzz(
    fc.array(fc.oneof(oddText, fc.dictionary(oddText, oddText), fc.tuple(fc.nat())), {
      minLength: 2,
    }),
    300,
    (list) => {
      const bytes = bytesOf(JSON.stringify(list));
      expect(jsonExcess(bytes, { items: list.length })).toBeUndefined();
      expect(jsonExcess(bytes, { items: list.length - 1 })).toContain("has a list of more than");
    },
  ));
