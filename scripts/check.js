import { ensureInstalled } from "./checkout/install.js";
import { npm, run, StepError, script, tool } from "./checkout/run.js";
import { ensureBuilt, TARGETS } from "./checkout/tasks.js";

const [name = "", ...extra] = process.argv.slice(2);

/**
 * @param {string} name
 * @param {string[]} command
 */
const check = (name, command) => run({ name, command: [...command, ...extra], output: "stdout" });

/** Each folder with a tsconfig.json. The root's covers the tooling. */
const PROJECTS = [
  "prisma",
  "packages/game-core",
  "packages/ui",
  "packages/clinic",
  "apps/cli",
  "apps/realtime",
  "apps/web",
  "apps/web/worker",
  ".",
];

/** @type {Record<string, () => Promise<unknown>>} */
const CHECKS = {
  async lint() {
    await ensureInstalled();
    await check("The lint", [...tool("@biomejs/biome", "biome"), "check", "--error-on-warnings"]);
  },
  async types() {
    await ensureBuilt(TARGETS.client);
    // The native compiler is several times quicker. The import check still needs the other's API.
    const tsc = [...tool("typescript-native", "tsc"), "--project"];
    for (const project of PROJECTS) await check(`The type check of ${project}`, [...tsc, project]);
  },
  async imports() {
    await ensureBuilt(TARGETS.client);
    await check("The import check", [process.execPath, "scripts/check-imports.js"]);
  },
  async unused() {
    await ensureBuilt(TARGETS.client);
    await check("The check for unused code", tool("knip", "knip"));
  },
  async drift() {
    await ensureBuilt(TARGETS.client);
    await check("The drift check", [...npm(), "run", "drift", "--workspace", "@playpath/db"]);
  },
};

await script(async () => {
  const chosen = CHECKS[name];
  if (!chosen) throw new StepError(`Name a check: ${Object.keys(CHECKS).join(", ")}.`);
  await chosen();
});
