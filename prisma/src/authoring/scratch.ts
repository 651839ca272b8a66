import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import manifest from "../../package.json" with { type: "json" };
import { startEngine } from "../embedded/engine";
import { openGate, type RunningDatabase } from "../embedded/gate";
import { CACHE_DIR } from "./paths";

const TEMPLATE = join(CACHE_DIR, `empty-${manifest.dependencies["@electric-sql/pglite"]}.tar`);

/** An empty database in memory, behind the real gate. */
export async function openScratch(): Promise<RunningDatabase> {
  if (!existsSync(TEMPLATE)) await saveTemplate();
  const engine = await startEngine({ loadDataDir: new Blob([await readFile(TEMPLATE)]) });
  const restart = () => Promise.reject(new Error("a database in memory cannot outlive a crash"));
  return openGate(engine, restart);
}

/** initdb takes seconds, so its result is kept. Test files may race to write it. */
async function saveTemplate(): Promise<void> {
  const db = await PGlite.create();
  const archive = await db.dumpDataDir("none");
  await db.close();

  const draft = `${TEMPLATE}.${randomUUID()}`;
  await mkdir(CACHE_DIR, { recursive: true });
  await writeFile(draft, Buffer.from(await archive.arrayBuffer()));
  try {
    await rename(draft, TEMPLATE);
  } catch (error) {
    // Windows will not replace a file that another test is reading.
    await rm(draft);
    if (!existsSync(TEMPLATE)) throw error;
  }
}
