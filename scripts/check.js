import { ensureInstalled } from "./checkout/install.js";
import { npm, run, StepError, script, tool } from "./checkout/run.js";
import { ensureBuilt, TARGETS } from "./checkout/tasks.js";

const [name = "", ...extra] = process.argv.slice(2);

/**
 * @param {string} name
 * @param {string[]} command
 */
const check = (name, command) => run({ name, command: [...command, ...extra], output: "stdout" });

/** @type {Record<string, () => Promise<unknown>>} */
const CHECKS = {
  async lint() {
    await ensureInstalled();
    await check("The lint", [...tool("@biomejs/biome", "biome"), "check", "--error-on-warnings"]);
  },
  async types() {
    await ensureBuilt(TARGETS.client);
    await check("The type check", [...tool("turbo"), "run", "typecheck", "--continue"]);
    await check("The type check of the tooling", tool("typescript", "tsc"));
  },
  async imports() {
    await ensureBuilt(TARGETS.client);
    const folders = ["apps", "packages", "prisma"];
    await check("The import check", [...tool("dependency-cruiser", "depcruise"), ...folders]);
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
