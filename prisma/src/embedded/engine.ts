import { PGlite, type PGliteOptions } from "@electric-sql/pglite";
import { reasonOf } from "../base/database-error";

/** How PGlite unwinds from an ordinary SQL error. */
const SQL_ERROR_STATUS = 100;

export type WasmModule = PGlite["Module"];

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
