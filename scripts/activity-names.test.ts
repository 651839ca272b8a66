import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { TESTING } from "../.dependency-cruiser.js";
import { root } from "./checkout/root.js";

/** The four registries, the demo, and one more. */
const MOST_FILES = 6;
const ROOTS = ["apps/cli/src", "apps/realtime/src", "apps/web", "packages", "prisma/src"];
const BUILT = /^(node_modules|dist|generated|\..*)$/;

const filesIn = (folder) =>
  readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
    if (BUILT.test(entry.name)) return [];
    const path = `${folder}/${entry.name}`;
    return entry.isDirectory() ? filesIn(path) : path;
  });

const SOURCES = ROOTS.flatMap(filesIn)
  .filter((path) => /\.(tsx?|m?js|css)$|messages.*\.json$/.test(path))
  .filter((path) => !new RegExp(TESTING).test(path))
  .map((path) => ({ path, text: readFileSync(join(root, path), "utf8") }));

const FOLDERS = readdirSync(join(root, "packages/game-core/src/activities"), {
  withFileTypes: true,
})
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

/**
 * By importing it, by its key as a string or as a message's case, or, where its name is more than
 * one word and so is no everyday one, by that name in any spelling.
 */
function namingOf(folder) {
  const key = folder.replaceAll("-", "_");
  const ways = [
    `["'](@playpath/game-core|@/activities|[./]*activities)/${folder}["'/]`,
    `["']\\.+/${folder}/(staff|contract|messages)`,
    `(===?|!==?|case|activity:|key:|literal\\(|command\\() ?["']${key}["']`,
    `select,.* ${key} \\{`,
    folder.includes("-") && folder.replaceAll("-", "[ _-]?"),
  ];
  return new RegExp(ways.filter(Boolean).join("|"), "i");
}

it.each(FOLDERS)(`at most ${MOST_FILES} source files outside its own folders name %s`, (folder) => {
  const naming = namingOf(folder);
  const files = SOURCES.filter(
    ({ path, text }) => !path.includes(`/${folder}/`) && naming.test(text),
  );
  expect(
    files.map(({ path }) => path),
    "Ask the registry, or move this into the activity.",
  ).toSatisfy((paths) => paths.length <= MOST_FILES);
});

it.each([
  ['import { rules } from "@playpath/game-core/space-walking";', "space-walking", true],
  ["// As in Space Walking.", "space-walking", true],
  ['import { Panel } from "@/activities/set/results";', "set", true],
  ['if (activity === "set") return;', "set", true],
  ['"{activity, select, set {rung} other {level}}"', "set", true],
  ['import { isSet } from "@playpath/game-core/cards"; // A set of three.', "set", false],
])("tells whether %s names %s", (text, folder, names) => {
  expect(namingOf(folder).test(text)).toBe(names);
});
