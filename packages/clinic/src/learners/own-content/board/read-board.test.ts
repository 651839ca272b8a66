import { zipSync } from "fflate";
import { expect, it } from "vitest";
import { obfOf, pictureOf } from "../../../testing/boards";
import { readBoardFile } from "./boards";
import { colourOf } from "./obf";

const json = (value) => Buffer.from(JSON.stringify(value));
const labelsOf = ({ cells }) => cells.map((cell) => cell?.label ?? null);
const manifest = (root, paths) => json({ format: "open-board-0.1", root, paths });

it("keeps a 3 by 4 grid and its gaps, even when the order leaves them off", async () => {
  const order = [["a", null, "b"], [], [null, "c", null, "d"]];
  const { pages } = await readBoardFile(obfOf(order, { d: { hidden: true } }));
  expect(pages[0].columns).toBe(4);
  expect(labelsOf(pages[0])).toEqual(["a", null, "b", ...Array(6).fill(null), "c", null, null]);
});

it("takes ids as numbers or text, and any encoding that an editor saves", async () => {
  const text = JSON.stringify({
    buttons: [{ id: 1, label: " plátano\0", vocalization: null, image_id: null, load_board: null }],
    images: null,
    grid: { rows: "1", columns: 2, order: [["1"]] },
  });
  for (const bytes of [
    Buffer.from(`\uFEFF${text}`),
    Buffer.from(`\uFEFF${text}`, "utf16le"),
    Buffer.from(text, "latin1"),
  ]) {
    const [page] = (await readBoardFile(bytes)).pages;
    expect([labelsOf(page), page.problems]).toEqual([["plátano", null], []]);
  }
});

it("reports each missing picture by itself, and keeps every button", async () => {
  const svg =
    '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><script>1</script></svg>';
  const images = [
    { id: "web", url: "https://example.invalid/cup.png" },
    { id: "absent", path: "../cup.png" },
    { id: "broken", data: "data:image/png;base64,AAAA" },
    { id: "drawn", data: `data:image/svg+xml,${encodeURIComponent(svg)}` },
  ];
  const names = [...images.map(({ id }) => id), "constructor"];
  const details = Object.fromEntries(names.map((name) => [name, { image_id: name }]));
  const { pages, pictures } = await readBoardFile(obfOf([names], details, { images }));
  expect(labelsOf(pages[0])).toEqual(names);
  expect(pages[0].problems).toEqual([
    "Row 1, column 1, “web”: Its picture is only a web address, and Playpath fetches none.",
    "Row 1, column 2, “absent”: Its picture is not in the file.",
    expect.stringContaining("“broken”: Its picture could not be used."),
    "Row 1, column 5, “constructor”: Its picture is not in the file.",
  ]);
  expect(pictures).toMatchObject([{ sha256: pages[0].cells[3].picture, extension: "webp" }]);
});

it("follows links by path or id, round loops, past a broken board, inside a zipped folder", async () => {
  const links = {
    food: { load_board: { path: "boards\\Food.obf" } },
    toys: { load_board: { id: 7 } },
    web: { load_board: { url: "https://example.invalid/board" } },
  };
  const { pages, pictures } = await readBoardFile(
    zipSync({
      "set/manifest.json": manifest("home.obf", {
        boards: { 7: "toys.obf" },
        images: { 1: "m.png" },
      }),
      "set/home.obf": obfOf([["food", "toys", "web"]], links),
      "set/boards/food.obf": obfOf([["milk", "home"]], {
        milk: { image_id: 1 },
        home: { load_board: { path: "home.obf" } },
      }),
      "set/toys.obf": Buffer.from("{"),
      "set/unlinked.obf": obfOf([["stray"]]),
      "set/m.png": await pictureOf("white"),
    }),
  );
  expect(pages.map(({ cells }) => cells.map(({ opens }) => opens))).toEqual([
    [1, null, null],
    [null, 0],
  ]);
  expect(pages[0].problems).toEqual([
    expect.stringContaining("“toys”: toys.obf is not an Open Board Format board"),
    expect.stringContaining("“web”: The board that it opens is not in the file."),
    "No link from the first board leads to unlinked.obf.",
  ]);
  expect(pictures).toHaveLength(1);
});

it.each([
  ["no root, as AsTeRICS Grid writes", undefined, "home"],
  ["a null root", null, "home"],
  ["a board's id as its root", "food", "apple"],
])("opens a set whose manifest has %s", async (_, root, label) => {
  const { pages } = await readBoardFile(
    zipSync({
      "boards/food.obf": obfOf([["apple"]]),
      "boards/home.obf": obfOf([["home"]], { home: { load_board: { path: "boards/food.obf" } } }),
      "manifest.json": manifest(root, {
        boards: { home: "boards/home.obf", food: "boards/food.obf" },
      }),
    }),
  );
  expect(labelsOf(pages[0])).toEqual([label]);
});

it("keeps the gaps of a board with null buttons, images and rows, as Cboard writes", async () => {
  const buttons = [{ id: "a", label: "a" }, null, { id: "b", label: "b" }, { id: "c", label: "c" }];
  const grid = { rows: 3, columns: 2, order: [["a", null], null, [null, "b"]] };
  const [page] = (await readBoardFile(json({ buttons, images: [null], grid }))).pages;
  expect(labelsOf(page)).toEqual(["a", null, null, null, null, "b"]);
  expect(page.problems).toEqual(["The grid has no place for “c”."]);
});

it.each([
  [{ action: ":clear" }, null, "“:clear”"],
  [{ action: ":speak" }, null, "“:speak”"],
  [{ action: ":backspace" }, null, "“:backspace”"],
  [{ action: ":space", actions: [] }, null, "“:space”"],
  [{ action: "+milk" }, null, "“+milk”"],
  [{ action: ":ext_flip" }, null, "“:ext_flip”"],
  [{ action: ":clear", actions: [":clear", ":speak", ":home"] }, 0, "“:clear”, “:speak”"],
  [{ action: ":home" }, 0, null],
])("a button with %j is no word, and works or is reported", async (milk, opens, reported) => {
  const [{ cells, problems }] = (await readBoardFile(obfOf([["milk"]], { milk }))).pages;
  expect(cells).toMatchObject([{ label: "milk", speech: "", isControl: true, opens }]);
  expect(problems).toEqual(reported ? [expect.stringContaining(`no use for ${reported}.`)] : []);
});

it.each([
  ["en", ["milk", "I want milk"], "happy"],
  ["es-MX", ["leche", "I want milk"], "contento"],
  ["ar", ["milk", "I want milk"], "happy"],
])("takes a board's strings for a learner who speaks %s", async (language, milk, happy) => {
  const strings = {
    es: { ":milk": "leche", happy: "contento", ":time": "hora" },
    en: { ":milk": "milk", ":want": "I want milk" },
  };
  const order = [[":milk", "happy", ":time", ":lost", ":)"]];
  const obf = obfOf(order, { ":milk": { vocalization: ":want" } }, { locale: "en_GB", strings });
  const [page] = (await readBoardFile(obf, language)).pages;
  expect(labelsOf(page)).toEqual([milk[0], happy, "hora", "lost", ":)"]);
  expect(page.cells[0].speech).toBe(milk[1]);
  expect(page.problems).toEqual(["Row 1, column 4, “lost”: The board has no text for “:lost”."]);
});

it.each([
  ["not JSON", Buffer.alloc(0)],
  ["grid", json({ buttons: [] })],
  ["no buttons", obfOf([[null]])],
  ["more than 30 rows or columns", json({ grid: { rows: 1e9, columns: 1e9, order: [] } })],
  ["no manifest.json", zipSync({ "a.obf": obfOf([["a"]]), "b.obf": obfOf([["b"]]) })],
  ["home.obf, is not in the archive", zipSync({ "manifest.json": manifest("home.obf") })],
  ["no board in the archive", zipSync({ "manifest.json": manifest() })],
  ["more than 20 MB, apart from pictures", Buffer.alloc(21e6, " ")],
  ["leads outside", zipSync({ "../a.obf": obfOf([["a"]]) })],
])("refuses a file with its cause: %s", async (cause, bytes) => {
  await expect(readBoardFile(bytes)).rejects.toMatchObject({
    code: "invalid",
    message: expect.stringContaining(cause),
  });
});

it.each([
  ["rgb(255, 204, 0)", "#ffcc00"],
  ["rgba(0,255,0,0.5)", "#80ff80"],
  ["#FC0", "#ffcc00"],
  ["url(https://example.invalid/)", null],
])("reads the colour %s as %s", (css, colour) => expect(colourOf(css)).toBe(colour));
