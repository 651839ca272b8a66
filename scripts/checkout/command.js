import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { readJson, root } from "./root.js";
import { script } from "./run.js";
import { ensureBuilt, TARGETS } from "./tasks.js";

/**
 * Runs the playpath command, building it first if need be. The services are built only when
 * `start` asks for them, which is after it has checked its flags, port, folder and database.
 * @param {string[]} args
 * @param {Partial<import("../../apps/cli/src/installation/layout").Installation>} overrides
 */
export function runFromCheckout(args, overrides = {}) {
  return script(async () => {
    await ensureBuilt(TARGETS.command);
    /** @type {typeof import("../../apps/cli/src/main")} */
    const { main } = await import(pathToFileURL(join(root, "apps/cli/dist/main.js")).href);
    await main(args, {
      root,
      version: readJson("package.json").version,
      prepareServices: () => ensureBuilt(TARGETS.services),
      ...overrides,
    });
  });
}
