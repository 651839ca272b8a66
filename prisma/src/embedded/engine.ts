import fs from "node:fs";
import { dirname, join } from "node:path";
import { PGlite, type PGliteOptions } from "@electric-sql/pglite";
import { failed, reasonOf } from "../base/database-error";
import { flush, flushPath } from "../base/disk";

/** How PGlite unwinds from an ordinary SQL error. */
const SQL_ERROR_STATUS = 100;

type WasmModule = PGlite["Module"];

/** One run of PostgreSQL, from its start until it is closed or crashes. */
export interface Engine {
  /** Exchanges wire-protocol messages. If it rejects, the engine has crashed and is gone. */
  run(request: Uint8Array): Promise<Buffer>;
  close(): Promise<void>;
}

/** `prepare` runs before PostgreSQL touches a file. */
export async function startEngine(
  options: PGliteOptions,
  prepare?: (wasm: WasmModule) => void,
): Promise<Engine> {
  let wasm: WasmModule | undefined;
  let lastWords: string | undefined;

  /** Lets go of files and timers without a checkpoint, which would save a broken state. */
  function abandon(error: unknown): never {
    try {
      wasm?._emscripten_force_exit(1);
    } catch {
      // Emscripten exits by throwing.
    }
    throw new Error(lastWords ?? reasonOf(error), { cause: error });
  }

  function beforeRun(module: WasmModule): void {
    wasm = module;
    prepare?.(module);
  }

  const db = await PGlite.create({
    ...options,
    onStderr: (line) => {
      lastWords = /\] (?:FATAL|PANIC): +(.*)/.exec(line)?.[1] ?? lastWords;
      return false;
    },
    extensions: {
      playpath: {
        name: "playpath",
        setup: async (_db, given) => ({
          emscriptenOpts: { ...given, preRun: [...given.preRun, beforeRun] },
        }),
      },
    },
  }).catch(abandon);
  surfaceCrashes(db.Module);

  return {
    async run(request) {
      const chunks: Buffer[] = [];
      // Each chunk is a view of memory that PostgreSQL reuses.
      const onRawData = (chunk: Uint8Array) => chunks.push(Buffer.from(chunk));
      await db.execProtocolRawStream(request, { onRawData }).catch(abandon);
      return Buffer.concat(chunks);
    },
    close: () => db.close(),
  };
}

/**
 * PGlite's message loop swallows a panic, an exit or a stack overflow, then spins for ever or
 * carries on with broken memory. Its handler begins with `stackRestore`: the one way out.
 */
function surfaceCrashes(wasm: WasmModule): void {
  const handleMessage = wasm._PostgresMainLoopOnce;
  wasm._PostgresMainLoopOnce = () => {
    try {
      handleMessage();
    } catch (error) {
      if ((error as { status?: number }).status !== SQL_ERROR_STATUS) {
        wasm.stackRestore = () => {
          throw error;
        };
      }
      throw error;
    }
  };
}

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
    throw failed(`Cannot open the database in ${dir}`, error);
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
