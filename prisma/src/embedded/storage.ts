import fs from "node:fs";
import { dirname, join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { DatabaseError, reasonOf } from "../base/database-error";
import { flush, flushPath } from "../base/disk";
import { type Engine, startEngine, type WasmModule } from "./engine";

/** The PostgreSQL inside the pinned PGlite. Another major version cannot read its files. */
const MAJOR_VERSION = "19";

const DURABLE_START_PARAMS = [
  ...PGlite.defaultStartParams.filter((param) => param !== "-F"),
  // The default method, fdatasync, does nothing in Emscripten.
  ...["-c", "fsync=on", "-c", "wal_sync_method=fsync"],
];

/** The part of Emscripten's bridge to Node's files that PGlite's types leave out. */
interface FileBridge {
  stream_ops: { fsync?(stream: { nfd: number }): number };
  tryFSOperation(operation: () => void): void;
}

/** Opens the PostgreSQL files in `dir`, creating them on first use. The caller holds the lock. */
export async function openStorage(dir: string): Promise<Engine> {
  try {
    if (!fs.existsSync(dir)) await initialise(dir);
    checkVersion(dir);
    // Our lock does this file's job, and PostgreSQL will not start if a crash left it empty.
    fs.rmSync(join(dir, "postmaster.pid"), { force: true });
    return await startEngine({ dataDir: dir, startParams: DURABLE_START_PARAMS }, connectFsync);
  } catch (error) {
    throw new DatabaseError(`Cannot open the database in ${dir}: ${reasonOf(error)}.`, {
      cause: error,
    });
  }
}

/** Built aside and renamed, so that a crash leaves either a whole database or none. */
async function initialise(dir: string): Promise<void> {
  const draft = `${dir}.new`;
  fs.rmSync(draft, { recursive: true, force: true });
  fs.mkdirSync(draft, { mode: 0o700 });
  await (await startEngine({ dataDir: draft })).close();
  for (const entry of fs.readdirSync(draft, { recursive: true, encoding: "utf8" })) {
    flushPath(join(draft, entry));
  }
  flushPath(draft);
  fs.renameSync(draft, dir);
  flushPath(dirname(dir));
}

function checkVersion(dir: string): void {
  const file = join(dir, "PG_VERSION");
  // PGlite would take this for a first start and write an empty database over what is there.
  if (!fs.existsSync(file)) {
    throw new Error("PG_VERSION is missing; restore the folder, or remove it to start afresh");
  }
  const version = fs.readFileSync(file, "utf8").trim();
  if (version !== MAJOR_VERSION) {
    throw new Error(`it is from PostgreSQL ${version}, and this Playpath embeds ${MAJOR_VERSION}`);
  }
}

function connectFsync(wasm: WasmModule): void {
  const bridge = wasm.NODEFS as unknown as FileBridge;
  bridge.stream_ops.fsync = ({ nfd }) => {
    bridge.tryFSOperation(() => flush(nfd));
    return 0;
  };
}
