import { createHash } from "node:crypto";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
} from "node:fs";
import { join } from "node:path";
import { PLAYPATH, ROOT, RunningCommand } from "./command";

const CACHE = join(ROOT, "node_modules/.cache");
const MIGRATIONS = join(ROOT, "prisma/migrations");

function schemaDigest(): string {
  const hash = createHash("sha256").update(readFileSync(join(ROOT, "prisma/package.json")));
  for (const name of readdirSync(MIGRATIONS).filter((one) => /^\d/.test(one))) {
    hash.update(readFileSync(join(MIGRATIONS, name, "migration.sql")));
  }
  return hash.digest("hex").slice(0, 16);
}

async function make(kept: string): Promise<void> {
  mkdirSync(CACHE, { recursive: true });
  const draft = mkdtempSync(`${kept}-`);
  const run = new RunningCommand([...PLAYPATH, "start", "--port", "0", "--data", draft]);
  await run.untilPrinted("Press Ctrl-C to stop.");
  await run.signal("SIGTERM");
  try {
    renameSync(join(draft, "database"), kept);
  } catch (error) {
    // Another worker may have been quicker.
    if (!existsSync(kept)) throw error;
  }
  rmSync(draft, { recursive: true, force: true });
}

/** Gives a data folder the database of a first start, whose making is most of that start's work. */
export async function copyMadeDatabase(dataDir: string): Promise<void> {
  const kept = join(CACHE, `test-database-${schemaDigest()}`);
  if (!existsSync(kept)) await make(kept);
  cpSync(kept, join(dataDir, "database"), { recursive: true });
}
