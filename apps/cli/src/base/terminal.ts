import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { InvalidArgumentError } from "commander";

export async function printJsonLines(values: Iterable<unknown>): Promise<void> {
  const lines = Readable.from(values).map((value) => `${JSON.stringify(value)}\n`);
  await pipeline(lines, process.stdout, { end: false }).catch((error: NodeJS.ErrnoException) => {
    // The reader has had enough, as `head` does.
    if (error.code !== "EPIPE") throw error;
  });
}

/** Reads an option's value. */
export const wholeNumber =
  ({ min, max }: { min: number; max: number }) =>
  (text: string) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
