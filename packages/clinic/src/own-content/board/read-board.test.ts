import { zipSync } from "fflate";
import { expect, it } from "vitest";
import { obfOf, pictureOf } from "../../testing/boards";
import { colourOf } from "./obf";
import { readBoardFile } from "./read-board";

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
  ]);
  expect(pictures).toHaveLength(1);
});

it.each([
  ["not JSON", Buffer.alloc(0)],
  ["grid", json({ buttons: [] })],
  ["no buttons", obfOf([[null]])],
  ["more than 30 rows or columns", json({ grid: { rows: 1e9, columns: 1e9, order: [] } })],
  ["no manifest.json", zipSync({ "a.obf": obfOf([["a"]]), "b.obf": obfOf([["b"]]) })],
  ["home.obf, is not in the archive", zipSync({ "manifest.json": manifest("home.obf") })],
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
