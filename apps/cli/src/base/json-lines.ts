import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";

export async function printJsonLines(values: Iterable<unknown>): Promise<void> {
  const lines = Readable.from(values).map((value) => `${JSON.stringify(value)}\n`);
  await pipeline(lines, process.stdout, { end: false }).catch((error: NodeJS.ErrnoException) => {
    // The reader has had enough, as `head` does.
    if (error.code !== "EPIPE") throw error;
  });
}
