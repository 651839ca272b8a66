import { Worker } from "node:worker_threads";
import { DatabaseError, reasonOf } from "../base/database-error";
import type { Engine } from "./engine";

/** The bundler writes `thread-main.ts` under this name, beside this code. */
const PROGRAM = new URL("database-thread.js", import.meta.url);

/**
 * Runs the database in `dir` on a thread of its own, since PostgreSQL keeps its thread for the whole
 * of a statement. Unlike a child process, a thread cannot outlive the process that holds the lock.
 */
export async function startThread(dir: string): Promise<Engine> {
  const worker = new Worker(PROGRAM, { workerData: dir });
  let failure: DatabaseError | undefined;
  let waiting: { resolve(reply: Uint8Array): void; reject(error: unknown): void } | undefined;
  let lastWords = "The database's thread ended";

  worker.on("message", (reply) => waiting?.resolve(reply));
  worker.on("error", (error) => {
    lastWords = reasonOf(error);
  });
  // Only now has it let go of its files, so that another may start.
  worker.on("exit", () => {
    failure = new DatabaseError(`${lastWords}.`);
    waiting?.reject(failure);
  });

  const nextReply = () =>
    new Promise<Uint8Array>((resolve, reject) => {
      if (failure) reject(failure);
      waiting = { resolve, reject };
    });

  await nextReply();
  return {
    async run(request) {
      worker.postMessage(request);
      const { buffer, byteOffset, byteLength } = await nextReply();
      return Buffer.from(buffer, byteOffset, byteLength);
    },
    async close() {
      worker.postMessage(null);
      await nextReply();
      await worker.terminate();
    },
  };
}
