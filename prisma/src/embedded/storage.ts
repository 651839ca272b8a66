import fs from "node:fs";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { DatabaseError, reasonOf } from "../database-error";

const DURABLE_START_PARAMS = [
  ...PGlite.defaultStartParams.filter((param) => param !== "-F"),
  // The default method, fdatasync, does nothing in Emscripten.
  ...["-c", "fsync=on", "-c", "wal_sync_method=fsync"],
];

/** The part of Emscripten's bridge to Node's files that PGlite's types leave out. */
interface FileBridge {
  NODEFS: {
    stream_ops: { fsync?(stream: { nfd?: number }): number };
    tryFSOperation(operation: () => void): void;
  };
}

/** Opens the PostgreSQL files in `dir`, creating them on first use. The caller holds the lock. */
export async function openStorage(dir: string): Promise<PGlite> {
  try {
    if (!fs.existsSync(dir)) await initialise(dir);
    const db = await PGlite.create({ dataDir: dir, startParams: DURABLE_START_PARAMS });
    const { NODEFS } = db.Module as unknown as FileBridge;
    NODEFS.stream_ops.fsync = ({ nfd }) => {
      if (nfd !== undefined) NODEFS.tryFSOperation(() => fs.fsyncSync(nfd));
      return 0;
    };
    return db;
  } catch (error) {
    throw new DatabaseError(`Cannot open the database in ${dir}: ${reasonOf(error)}.`);
  }
}

/** Built aside and renamed, so that a crash leaves either a whole database or none. */
async function initialise(dir: string): Promise<void> {
  const draft = join(`${dir}.new`);
  fs.rmSync(draft, { recursive: true, force: true });
  fs.mkdirSync(draft, { mode: 0o700 });
  await (await PGlite.create({ dataDir: draft })).close();
  fs.renameSync(draft, dir);
}
