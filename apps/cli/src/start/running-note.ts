// The embedded database has one owner, so another command can reach it only through that owner.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";

const noteSchema = z.object({
  origin: z.string(),
  /** With this run's password. A PostgreSQL server's own address is never written down. */
  embeddedUrl: z.string().optional(),
});

export type RunningNote = z.infer<typeof noteSchema>;

const fileIn = (dataDir: string) => join(dataDir, "running.json");

export const removeRunningNote = (dataDir: string) => rmSync(fileIn(dataDir), { force: true });

export function writeRunningNote(dataDir: string, note: RunningNote): void {
  writeFileSync(fileIn(dataDir), JSON.stringify(note), { mode: 0o600 });
}

/** A crash leaves the note behind: only the folder's lock says whether Playpath is running. */
export function readRunningNote(dataDir: string): RunningNote | undefined {
  try {
    return noteSchema.parse(JSON.parse(readFileSync(fileIn(dataDir), "utf8")));
  } catch {
    return undefined;
  }
}
