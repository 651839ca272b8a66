// Chooses the tests that a change can affect.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join, posix, relative, sep } from "node:path";
import { run, StepError, tool } from "./run.js";

/** Any test may depend on these. */
const UNDER_EVERY_TEST = /(^|\/)(package(-lock)?|tsconfig[\w.]*)\.json$/;
const UNDER_VITEST =
  /(^|\/)(vitest\.config|global-setup|restore-globals|reset-modules|cheap-\w+)\.[jt]s$/;
const UNDER_PLAYWRIGHT = /^playwright\.config\.ts$/;

const PRODUCT = /^(apps|packages|prisma|content|bin|scripts\/bundle)\//;
const FOR_TESTS = /\/(testing|fixtures)\//;
const TEST = /\.test\.\w+$/;

/** Folders that are read or run whole, and the modules through which tests do so. */
export const READERS = {
  "prisma/": ["prisma/src/authoring/paths.ts", "prisma/src/embedded/thread.ts"],
  "content/": ["packages/clinic/src/testing/test-content.ts"],
};

/** It follows a clinician and a learner from end to end, so any change to the product runs it. */
export const MAIN_SPEC = "main-job";

/** A spec covers the folders that its name includes. These folders go by other names. */
export const SPEC_NAMES = {
  "apps/cli/src/start/": ["launcher"],
  "apps/cli/src/installation/": ["launcher", "backup"],
  "apps/cli/src/base/": ["launcher"],
  "apps/realtime/": ["supervision", "groups", "club-online"],
  "apps/web/learner/": ["play"],
  "apps/web/worker/": ["play-offline", "head-tracking"],
  "bin/": ["launcher", "install"],
  "scripts/bundle/": ["install"],
  "prisma/": ["crash", "backup"],
  "/activities/concepts/": ["play-games"],
  "/kits/cards/": ["set", "club-play"],
  "/kits/language/": ["play-games"],
  "/kits/movement/": ["space-walking", "falls", "head-tracking"],
  "/outcomes/": ["demo-figures", "evidence"],
};

/**
 * @param {string} cwd
 * @param {string} revision The change is all since the checkout left it, committed or not.
 */
export async function chooseTests(cwd, revision) {
  const [base = ""] = git(cwd, "merge-base", "HEAD", revision);
  if (!base) throw new StepError(`This checkout shares no history with ${revision}.`);
  const changed = [
    ...git(cwd, "diff", "--name-only", "--no-renames", base),
    ...git(cwd, "ls-files", "--others", "--exclude-standard"),
  ];
  return {
    changed,
    tests: await relatedTests(cwd, changed),
    specs: await coveringSpecs(cwd, changed, base),
  };
}

/**
 * The lines that it prints.
 * @param {string} cwd
 * @param {string[]} args
 */
function git(cwd, ...args) {
  const result = spawnSync("git", ["-c", "core.quotePath=off", ...args], { cwd, encoding: "utf8" });
  // Finding nothing is status 1.
  if (result.status !== 0 && result.status !== 1) {
    throw new StepError(`git ${args[0]} failed: ${result.error?.message ?? result.stderr.trim()}`);
  }
  return result.stdout.split("\n").filter(Boolean);
}

/**
 * @param {Record<string, string[]>} table
 * @param {(folder: string) => boolean} holds
 */
const lookUp = (table, holds) =>
  Object.entries(table).flatMap(([folder, values]) => (holds(folder) ? values : []));

/**
 * The modules that depend on a file in a way that no import shows.
 * @param {string} cwd
 * @param {string} file
 */
function readersOf(cwd, file) {
  if (TEST.test(file) || file.endsWith(".md")) return [];
  const known = lookUp(READERS, (folder) => file.startsWith(folder));
  if (known.length > 0) return known;

  const { dir, base, name, ext } = posix.parse(file);
  /** @type {(text: string, within?: string) => string[]} */
  const naming = (text, within = "") =>
    git(cwd, "grep", "--untracked", "-lF", "-e", text, "--", `${within}*.[jt]s`, `${within}*.tsx`);
  if (/^\.tsx?$/.test(ext)) return existsSync(join(cwd, file)) ? [] : naming(`/${name}"`);
  // A fixture's name is often put together from parts, so its folder's name counts too.
  const workspace = file.split("/", 2).join("/");
  const byFolder = FOR_TESTS.test(file) ? naming(`${posix.basename(dir)}/`, `${workspace}/`) : [];
  return [...naming(base), ...byFolder];
}

/**
 * The unit and database tests that import a changed file, however indirectly, or read one.
 * @param {string} cwd
 * @param {string[]} changed
 */
async function relatedTests(cwd, changed) {
  const related = changed.some((file) => UNDER_EVERY_TEST.test(file) || UNDER_VITEST.test(file))
    ? undefined
    : changed.flatMap((file) => [file, ...readersOf(cwd, file)]);
  const { createVitest } = await import("vitest/node");
  const env = { ...process.env };
  const vitest = await createVitest("test", { root: cwd, related, watch: false });
  const found = await vitest.getRelevantTestSpecifications().finally(() => vitest.close());
  // Vite sets NODE_ENV and more, which a build or a server must not inherit.
  for (const name of Object.keys(process.env)) if (!(name in env)) delete process.env[name];
  return found.map(({ moduleId }) => relative(cwd, moduleId).replaceAll(sep, "/")).sort();
}

/**
 * The browser specs that changed, that import a changed file, or that are named after its folder.
 * @param {string} cwd
 * @param {string[]} changed
 * @param {string} base
 */
async function coveringSpecs(cwd, changed, base) {
  const names = changed.flatMap(specNamesFor);
  const isAll = changed.some((file) => UNDER_EVERY_TEST.test(file) || UNDER_PLAYWRIGHT.test(file));
  const edited = changed.some((file) => file.startsWith("e2e/"))
    ? await editedSpecs(cwd, base)
    : [];
  return readdirSync(join(cwd, "e2e"))
    .filter((spec) => spec.endsWith(".spec.ts"))
    .filter((spec) => isAll || edited.includes(spec) || names.some((name) => isNamed(spec, name)))
    .map((spec) => `e2e/${spec}`)
    .sort();
}

/** @param {string} file */
function specNamesFor(file) {
  const folders = posix.dirname(file).split("/");
  if (file.startsWith("e2e/")) return folders;
  if (!PRODUCT.test(file) || TEST.test(file) || FOR_TESTS.test(file)) return [];
  const isIn = (/** @type {string} */ folder) =>
    folder.startsWith("/") ? file.includes(folder) : file.startsWith(folder);
  return [MAIN_SPEC, ...folders, ...lookUp(SPEC_NAMES, isIn)];
}

/**
 * By whole words: `set` is in `set-therapy.spec.ts`, and not in `settings.spec.ts`.
 * @param {string} spec
 * @param {string} name
 */
export const isNamed = (spec, name) => `-${spec.split(".")[0]}-`.includes(`-${name}-`);

/**
 * Playwright follows the specs' own imports.
 * @param {string} cwd
 * @param {string} base
 * @returns {Promise<string[]>}
 */
async function editedSpecs(cwd, base) {
  const list = ["test", "--list", "--pass-with-no-tests", "--reporter=json"];
  const report = await run({
    name: "Listing the changed browser specs",
    command: [...tool("@playwright/test", "playwright"), ...list, `--only-changed=${base}`],
    cwd,
    output: "capture",
  });
  return JSON.parse(report).suites.map((/** @type {{ file: string }} */ { file }) => file);
}
