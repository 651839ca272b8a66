import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ensureBrowser } from "../scripts/checkout/browser.js";
import { run, script, tool } from "../scripts/checkout/run.js";
import { ensureBuilt, TARGETS } from "../scripts/checkout/tasks.js";

const args = process.argv.slice(2);
const names = args.filter((arg) => arg !== "--json");

/** @param {Pick<import("../scripts/checkout/run.js").Step, "env" | "output">} options */
const measure = (options) =>
  run({
    name: "The benchmarks",
    command: [...tool("@playwright/test", "playwright"), "test", "--config", "bench", ...names],
    ...options,
  });

/** Leaves stdout to one object of the headline figures. */
async function measureAsJson() {
  const folder = mkdtempSync(join(tmpdir(), "playpath-figures-"));
  const file = join(folder, "figures");
  try {
    writeFileSync(file, "");
    await measure({ env: { BENCH_FIGURES: file }, output: "stderr" });
    const lines = readFileSync(file, "utf8").split("\n").filter(Boolean);
    console.log(JSON.stringify(Object.fromEntries(lines.map((line) => JSON.parse(line)))));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

await script(async () => {
  await ensureBuilt(TARGETS.everything);
  // The realtime benchmark opens no page.
  if (names.join() !== "realtime") await ensureBrowser();
  await (args.includes("--json") ? measureAsJson() : measure({ output: "stdout" }));
});
