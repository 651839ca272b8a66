import { existsSync, realpathSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { readJson, root } from "./root.js";
import { npm, run } from "./run.js";

/**
 * To prepare its clone of a Git URL, npm runs `npm install` there, and that inherits `--global`. The
 * global package is then a link to a clone that is about to be deleted. This puts a copy in its place.
 */
export async function replaceGlobalLink() {
  const name = "Installing Playpath globally";
  const modules = await run({ name, command: [...npm(), "root", "--global"], output: "capture" });
  const link = join(modules.trim(), readJson("package.json").name);
  if (!existsSync(link) || realpathSync(link) !== realpathSync(root)) return;
  unlinkSync(link);
  await run({ name, command: [...npm(), "install", "--global", "--install-links", root] });
}
