import { concepts } from "@playpath/game-core/concepts";
import { defaultSettings, TEMPLATE_NAMES } from "@playpath/game-core/language";
import { describe, expect, it } from "vitest";
import { SHIPPED_CONTENT } from "../../testing";
import { copyOfContent } from "../../testing/content-copy";
import { readContentFolder, sealContentFolder } from "./content-folder";

const PICTURE = "milk/images/milk_isolated_01.svg";
const BRIEF = "milk/game-briefs.json";
const LIST = "milk/games-list.csv";

async function problemsAfter(spoil, { seal = false } = {}) {
  const copy = await copyOfContent();
  await spoil(copy);
  if (seal) await sealContentFolder(copy.dir);
  return (await readContentFolder(copy.dir)).problems;
}

it("loads every shipped game in every language, at every field size", async () => {
  const { releases, problems } = await readContentFolder(SHIPPED_CONTENT);
  expect(problems).toEqual([]);
  const keysOf = (kind) => releases.filter((one) => one.kind === kind).map(({ key }) => key);
  const find = (kind, key) => releases.find((one) => one.kind === kind && one.key === key);
  expect(keysOf("concept")).toContain("milk");

  for (const language of keysOf("locale")) {
    for (const key of keysOf("concept")) {
      for (const template of TEMPLATE_NAMES) {
        for (const fieldSize of [null, 4]) {
          const settings = { ...defaultSettings(template, [key]), fieldSize };
          expect(concepts.loadContent({ settings, language, find }).problem).toBeUndefined();
        }
      }
    }
  }
});

describe("a problem is named by its file", () => {
  it.each([
    [`${PICTURE}: does not match its checksum`, (copy) => copy.edit(PICTURE, (svg) => `${svg} `)],
    [`${PICTURE}: is missing`, (copy) => copy.remove(PICTURE)],
    [
      "milk/images/extra.svg: has no checksum",
      (copy) => copy.edit("milk/images/extra.svg", String),
    ],
    ["milk/checksums.json: is missing", (copy) => copy.remove("milk/checksums.json")],
    [`${LIST}: is missing`, (copy) => copy.remove(LIST)],
    [
      `${LIST}: has no row for milk_use`,
      (copy) => copy.edit(LIST, (csv) => csv.replace(/^milk_use.*/m, "")),
    ],
    [`${BRIEF}: names the concept tea, which is missing`, (copy) => copy.remove("tea")],
  ])("%s", async (problem, spoil) => {
    expect(await problemsAfter(spoil)).toContain(problem);
  });

  it.each([
    [BRIEF, (json) => json.slice(0, -3), `${BRIEF}: is not JSON`],
    [BRIEF, (json) => Buffer.from(`\ufeff${json}`, "utf16le"), `${BRIEF}: must be saved as UTF-8`],
    [BRIEF, (json) => json.replace('"probe"', '"quiz"'), `${BRIEF}: games.4.template`],
    [
      "milk/locales/en/strings.json",
      (json) => json.replace("milk.label", "milk.lable"),
      "milk.label is missing",
    ],
  ])("even when %s has been sealed (%#)", async (path, change, problem) => {
    const problems = await problemsAfter((copy) => copy.edit(path, change), { seal: true });
    expect(problems).toEqual([expect.stringContaining(problem)]);
  });
});

describe("files as people really save them read like clean ones", () => {
  it.each([
    ["semicolons and CRLF", LIST, (csv) => csv.replaceAll(",", ";").replaceAll("\n", "\r\n")],
    ["a title and empty rows", LIST, (csv) => `Our games,,\n\n${csv}\n,,\n`],
    [
      "spelt-out headers",
      LIST,
      (csv) => csv.replace("game_key", "Game Key").replace("review_s", "Review S"),
    ],
    [
      "Excel's Unicode text",
      LIST,
      (csv) => Buffer.from(`\ufeff${csv.replaceAll(",", "\t")}`, "utf16le"),
    ],
    ["a byte order mark", BRIEF, (json) => `\ufeff${json}`],
    ["a file manager's litter", "milk/images/.DS_Store", String],
  ])("with %s", async (_name, path, change) => {
    const seal = path === BRIEF;
    expect(await problemsAfter((copy) => copy.edit(path, change), { seal })).toEqual([]);
  });
});

it("names what a translation lacks, and refuses a locale with a gap", async () => {
  const copy = await copyOfContent();
  await copy.remove("milk/locales/ar");
  await copy.edit("locales/es/strings.json", (json) => json.replace('"game.stop"', '"game.halt"'));
  await sealContentFolder(copy.dir);
  const { releases, problems } = await readContentFolder(copy.dir);
  expect(problems).toEqual([
    "locales/es/strings.json: the string game.stop is missing",
    "milk/locales/ar/strings.json: is missing",
  ]);
  expect(releases.map(({ key }) => key)).not.toContain("es");
});
