import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, afterEach, expect, it, onTestFinished, vi } from "vitest";
import { chooseTests, isNamed, MAIN_SPEC, READERS, SPEC_NAMES } from "./affected.js";
import { root } from "./root.js";

const importing = (path) => `import "${path}";`;
const spec = (imports = "") =>
  `${imports} import { test } from "@playwright/test"; test("it", () => {});`;

const FILES = {
  ".gitignore": "node_modules",
  "package.json": '{ "type": "module" }',
  "vitest.config.ts": 'export default { test: { include: ["**/*.test.ts"] } };',
  "playwright.config.ts": 'export default { testDir: "e2e" };',
  "prisma/src/authoring/paths.ts": "",
  "prisma/tables.test.ts": importing("./src/authoring/paths"),
  "packages/clinic/src/testing/test-content.ts": "",
  "packages/clinic/src/words.test.ts": importing("./testing/test-content"),
  "packages/clinic/src/roster.test.ts": 'read("fixtures/" + name);',
  "apps/web/club/score.ts": "",
  "apps/web/club/match.ts": importing("./score"),
  "apps/web/club/match.test.ts": `${importing("./match")} read("colours.css");`,
  "e2e/support/club.ts": "",
  "e2e/club-play.spec.ts": spec(importing("./support/club")),
  "e2e/main-job.spec.ts": spec(),
  "e2e/play-offline.spec.ts": spec(),
  "e2e/set-therapy.spec.ts": spec(),
};

const tree = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "playpath-affected-")));
afterAll(() => fs.rmSync(tree, { recursive: true }));

const AUTHOR = ["-c", "user.name=Test", "-c", "user.email=test@example.org"];
const git = (...args) => execFileSync("git", [...AUTHOR, ...args], { cwd: tree, stdio: "pipe" });

function append(file, text = "\n") {
  fs.mkdirSync(dirname(join(tree, file)), { recursive: true });
  fs.appendFileSync(join(tree, file), text);
}

function commit(file) {
  append(file);
  git("add", "--all");
  git("commit", "--no-gpg-sign", "--message", file);
}

for (const [file, text] of Object.entries(FILES)) append(file, text);
fs.mkdirSync(join(tree, "node_modules"));
fs.symlinkSync(
  join(root, "node_modules/@playwright"),
  join(tree, "node_modules/@playwright"),
  "junction",
);
git("init", "--initial-branch=main");
commit("README.md");
git("tag", "start");

afterEach(() => {
  git("checkout", "--force", "-B", "main", "start");
  git("clean", "--force", "-d");
});

async function chosen(revision = "main") {
  const { tests, specs } = await chooseTests(tree, revision);
  return [...tests, ...specs].map((file) => file.replace(/.*\/|\..*/g, "")).join(" ");
}

it.each([
  ["apps/web/club/score.ts", "match club-play main-job"],
  ["apps/web/club/match.test.ts", "match"],
  ["apps/web/learner/new.ts", "club-play main-job play-offline"],
  ["apps/web/activities/set/new.ts", "main-job set-therapy"],
  ["apps/web/settings/new.ts", "main-job"],
  ["packages/ui/colours.css", "match main-job"],
  ["packages/clinic/src/fixtures/clean.csv", "roster"],
  ["prisma/migrations/0002_next/migration.sql", "tables main-job"],
  ["content/milk/game-briefs.json", "words main-job"],
  ["e2e/set-therapy.spec.ts", "set-therapy"],
  ["e2e/support/club.ts", "club-play"],
  ["vitest.config.ts", "match roster words tables"],
  ["playwright.config.ts", "club-play main-job play-offline set-therapy"],
  ["package.json", "match roster words tables club-play main-job play-offline set-therapy"],
  ["docs/guide.md", ""],
])("a change to %s chooses: %s", async (file, expected) => {
  append(file);
  expect(await chosen()).toBe(expected);
});

it("chooses the tests of what still imports a deleted file", async () => {
  fs.rmSync(join(tree, "apps/web/club/score.ts"));
  expect(await chosen()).toBe("match club-play main-job");
});

it("counts a branch's commits, and not those that main has had since", async () => {
  commit("prisma/tables.test.ts");
  git("checkout", "-B", "branch", "start");
  commit("packages/clinic/src/words.test.ts");
  commit("apps/web/club/match.test.ts");
  expect(await chosen()).toBe("match words");
  expect(await chosen("HEAD~1")).toBe("match");
  expect(await chosen("HEAD")).toBe("");
  await expect(chosen("no-such-branch")).rejects.toThrow("no-such-branch");
});

it("leaves the environment as it was, for the build that follows", async () => {
  vi.stubEnv("NODE_ENV", undefined);
  onTestFinished(() => void vi.unstubAllEnvs());
  const names = Object.keys(process.env);
  await chosen();
  expect(Object.keys(process.env)).toEqual(names);
});

it("names only folders, modules and specs that exist", () => {
  const files = execFileSync("git", ["ls-files"], { cwd: root, encoding: "utf8" });
  for (const path of Object.entries(READERS).flat(2)) expect(files).toContain(path);
  for (const folder of Object.keys(SPEC_NAMES)) expect(files).toContain(folder);
  const specs = fs.readdirSync(join(root, "e2e")).filter((file) => file.endsWith(".spec.ts"));
  const names = [MAIN_SPEC, ...Object.values(SPEC_NAMES).flat()];
  expect(names.filter((name) => !specs.some((one) => isNamed(one, name)))).toEqual([]);
});
