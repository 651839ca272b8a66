import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ensureInstalled } from "./install.js";
import { root } from "./root.js";
import { run, tool } from "./run.js";
import { inTurn } from "./turns.js";

/** @typedef {{ label: string, tasks: string[] }} Target */

/** An earlier release kept pages here. A build restored from the cache would go on serving them. */
const KEPT_PAGES = "apps/web/dist/apps/web/.next/server/route-cache";

/** @satisfies {Record<string, Target>} */
export const TARGETS = {
  client: { label: "the database client", tasks: ["@playpath/db#generate"] },
  command: { label: "the playpath command", tasks: ["@playpath/cli#build"] },
  services: {
    label: "the web app and the realtime service",
    tasks: ["@playpath/web#build", "@playpath/realtime#build"],
  },
  everything: { label: "Playpath", tasks: ["build"] },
};

/**
 * Installs and builds whatever the target lacks. Turborepo decides what is stale. Each output
 * folder notes the hash that it was built from, so that a current build is left untouched, for
 * servers may be running from it, and nothing is printed.
 * @param {Target} target
 */
export async function ensureBuilt({ label, tasks }) {
  await ensureInstalled();
  if ((await staleOutputs(tasks)).length === 0) return;
  await inTurn(async () => {
    const stale = await staleOutputs(tasks);
    if (stale.length === 0) return;
    console.error(`Building ${label}…`);
    for (const { note } of stale) rmSync(note, { force: true });
    rmSync(join(root, KEPT_PAGES), { recursive: true, force: true });
    await run({
      name: `Building ${label}`,
      command: [...tool("turbo"), "run", ...tasks, "--output-logs=new-only"],
    });
    for (const { note, hash } of stale) writeFileSync(note, hash);
  });
}

/** @param {string[]} tasks */
async function staleOutputs(tasks) {
  const plan = await run({
    name: "Planning the build",
    command: [...tool("turbo"), "run", ...tasks, "--dry=json"],
    output: "capture",
  });
  /** @type {{ command: string, directory: string, hash: string, outputs: [string] }[]} */
  const planned = JSON.parse(plan).tasks;
  return planned
    .filter(({ command }) => command !== "<NONEXISTENT>")
    .map(({ directory, outputs: [output], hash }) => ({
      note: join(root, directory, output.replace("**", ".task-hash")),
      hash,
    }))
    .filter(({ note, hash }) => !existsSync(note) || readFileSync(note, "utf8") !== hash);
}
