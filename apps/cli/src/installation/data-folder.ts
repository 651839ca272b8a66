import { randomBytes } from "node:crypto";
import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { CommandError, systemCode } from "../base/errors";
import { MIN_SECRET_LENGTH, type Settings } from "./settings";

const SECRET = "secret";
const DEMO_MARK = "demo.txt";

export const secretFile = (dataDir: string) => join(dataDir, SECRET);

export const isDemoFolder = (dataDir: string) => existsSync(join(dataDir, DEMO_MARK));

export const isRealFolder = (dataDir: string) =>
  !isDemoFolder(dataDir) && [SECRET, "database"].some((name) => existsSync(join(dataDir, name)));

/** The demo's passwords are public, so it and a real clinic never share a folder. */
export function checkPurpose({ dataDir, demo }: Pick<Settings, "dataDir" | "demo">): void {
  if (demo && isRealFolder(dataDir)) {
    throw new CommandError(
      `${dataDir} is a real clinic's folder. Give the demo another with --data.`,
    );
  }
  if (!demo && isDemoFolder(dataDir)) {
    throw new CommandError(`${dataDir} holds the demo. Add --demo, or choose another with --data.`);
  }
}

export function markAsDemo(dataDir: string): void {
  writeFileSync(
    join(dataDir, DEMO_MARK),
    "This folder holds Playpath's simulated sample clinic. Delete it to reset the demo.\n",
  );
}

/** The folder's secret, made on first use. A damaged one is never replaced: links depend on it. */
export function folderSecret(dataDir: string): { secret: string; isNew: boolean } {
  const file = secretFile(dataDir);
  const isNew = !existsSync(file);
  let secret: string;
  try {
    if (isNew) storeSecret(dataDir, randomBytes(32).toString("hex"));
    secret = readFileSync(file, "utf8").trim();
  } catch (error) {
    throw new CommandError(`Cannot ${isNew ? "write" : "read"} ${file} (${systemCode(error)}).`);
  }
  if (secret.length < MIN_SECRET_LENGTH) {
    throw new CommandError(`The secret in ${file} is damaged. Restore that file from a backup.`);
  }
  return { secret, isNew };
}

export function storeSecret(dataDir: string, secret: string): void {
  const draft = `${secretFile(dataDir)}.new`;
  writeFileSync(draft, `${secret}\n`, { mode: 0o600, flush: true });
  renameSync(draft, secretFile(dataDir));
}

/** Null if the folder has none, or it is damaged or cannot be read. */
export function storedSecret(dataDir: string): string | null {
  try {
    return existsSync(secretFile(dataDir)) ? folderSecret(dataDir).secret : null;
  } catch {
    return null;
  }
}

/** What a backup carries beside the records. */
export const identityOf = ({ dataDir, secret }: Settings) => ({
  secret: secret ?? storedSecret(dataDir),
  demo: isDemoFolder(dataDir),
});

// The embedded database has one owner, so another command can reach it only through that owner.

const noteSchema = z.object({
  origin: z.string(),
  /** With this run's password. A PostgreSQL server's own address is never written down. */
  embeddedUrl: z.string().optional(),
});

type RunningNote = z.infer<typeof noteSchema>;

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
