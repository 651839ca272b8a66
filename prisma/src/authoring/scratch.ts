import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import manifest from "../../package.json" with { type: "json" };
import { startEngine } from "../embedded/engine";
import { openGate, type RunningDatabase } from "../embedded/gate";
import { CACHE_DIR } from "./paths";

const TEMPLATE = join(CACHE_DIR, `scratch-${manifest.dependencies["@electric-sql/pglite"]}.tar`);

/** Clearing the usual 128 MB is a quarter of the time that a start takes. */
const startParams = [...PGlite.defaultStartParams, "-c", "shared_buffers=32MB"];

const restart = () => Promise.reject(new Error("a database in memory cannot outlive a crash"));

/** A database in memory, behind the real gate. It is empty, unless it is given files. */
export async function openScratch(files?: Blob): Promise<RunningDatabase> {
  const engine = await startEngine({ loadDataDir: files ?? (await emptyFiles()), startParams });
  return openGate(engine, restart);
}

/** The files of a database as `fill` leaves it, for `openScratch` to open copies of. */
export async function scratchFiles(fill: (url: string) => Promise<unknown>): Promise<Blob> {
  const db = await PGlite.create({ loadDataDir: await emptyFiles(), startParams });
  const run = async (request: Uint8Array) => Buffer.from(await db.execProtocolRaw(request));
  const gate = await openGate({ run, close: () => db.close() }, restart);
  try {
    await fill(gate.url);
    // Each copy would otherwise replay the log.
    await db.exec("CHECKPOINT");
    return await db.dumpDataDir("none");
  } finally {
    await gate.close();
  }
}

async function emptyFiles(): Promise<Blob> {
  if (!existsSync(TEMPLATE)) await saveTemplate();
  return new Blob([await readFile(TEMPLATE)]);
}

/** initdb takes seconds, so its result is kept. Test files may race to write it. */
async function saveTemplate(): Promise<void> {
  const db = await PGlite.create();
  // PostgreSQL's own templates are two thirds of its files, and nothing here copies them.
  await db.exec("UPDATE pg_database SET datistemplate = false");
  for (const name of ["template0", "template1"]) await db.exec(`DROP DATABASE ${name}`);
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
