import { chooseTests } from "./checkout/affected.js";
import { ensureBrowser } from "./checkout/browser.js";
import { root } from "./checkout/root.js";
import { run, StepError, script, tool } from "./checkout/run.js";
import { ensureBuilt, TARGETS } from "./checkout/tasks.js";

const args = process.argv.slice(2);
const [revision = "main", ...extra] = args.filter((arg) => arg !== "--list");

/**
 * @param {string} title
 * @param {string[]} files
 */
const show = (title, files) => console.log([`${title}: ${files.length}`, ...files].join("\n  "));

await script(async () => {
  if (revision.startsWith("-") || extra.length > 0) {
    throw new StepError("Usage: npm run test:affected -- [revision] [--list]");
  }
  await ensureBuilt(TARGETS.client);
  const { changed, tests, specs } = await chooseTests(root, revision);
  show(`Files changed since ${revision}`, changed);
  show("Unit and database test files", tests);
  show("Browser specs", specs);
  if (args.includes("--list")) return;

  if (tests.length > 0) {
    await run({
      name: "The unit and database tests",
      command: [...tool("vitest"), "run", ...tests],
      output: "stdout",
    });
  }
  if (specs.length > 0) {
    await ensureBuilt(TARGETS.everything);
    await ensureBrowser();
    await run({
      name: "The browser tests",
      command: [...tool("@playwright/test", "playwright"), "test", ...specs],
      output: "stdout",
    });
  }
});
