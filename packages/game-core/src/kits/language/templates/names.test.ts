import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { TEMPLATES } from "./list";

const ROOT = fileURLToPath(new URL("../../../../../../", import.meta.url));

/** Tests and their helpers choose a game to play by its name. */
const MAY_NAME = [/\.test\.tsx?$/, /\/(testing|access-walk)\//, /kits\/language\/templates\//];

const SCORINGS = new Set(TEMPLATES.map(({ scoring }) => scoring));

/** A name that is also a way of scoring is free, unless it is set beside the word "template". */
const namings = TEMPLATES.map(({ name }) =>
  SCORINGS.has(name)
    ? new RegExp(`template['"]?\\)?\\s*([!=]=*|:)\\s*['"]${name}['"]`, "i")
    : new RegExp(`['"\`.]${name}\\b(?! )|\\b${name}:`),
);

const namesTemplate = (line: string) => namings.some((naming) => naming.test(line));

it.each([
  [`settings.template === "natural_routine"`, true],
  [`if (template !== "probe") return;`, true],
  [`AND settings ->> 'template' = 'probe'`, true],
  ["  image_match: Copy,", true],
  ["row.discrimination", true],
  [`scoringOf({ template }) === "probe"`, false],
  ["// A step needs discrimination of left from right.", false],
])("tells whether %s names a template", (line, names) => {
  expect(namesTemplate(line)).toBe(names);
});

it("finds no source that names a template, outside the templates' own files", () => {
  const sources = execFileSync("git", ["ls-files", "apps", "packages", "prisma/src"], { cwd: ROOT })
    .toString()
    .split("\n")
    .filter((path) => /\.(tsx?|m?js)$/.test(path) && !MAY_NAME.some((may) => may.test(path)));
  const named = sources.flatMap((path) =>
    readFileSync(ROOT + path, "utf8")
      .split("\n")
      .filter(namesTemplate)
      .map((line) => `${path}: ${line.trim()}`),
  );

  expect(sources.length).toBeGreaterThan(100);
  expect(named).toEqual([]);
});
