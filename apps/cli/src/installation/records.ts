import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Operator, openService, prepareQueues } from "@playpath/clinic";
import { DatabaseError, lockFolder, openDatabase } from "@playpath/clinic/database";
import { CommandError } from "../base/errors";
import { identityOf, readRunningNote } from "./data-folder";
import type { Settings } from "./settings";

/** The address of the embedded database, if that is the one meant and Playpath is serving it. */
export async function runningDatabaseUrl({ dataDir, databaseUrl }: Settings) {
  if (databaseUrl) return undefined;
  if (!existsSync(join(dataDir, "database"))) {
    throw new CommandError(
      `${dataDir} holds no database. Name Playpath's folder with --data, or set DATABASE_URL.`,
    );
  }
  try {
    await (await lockFolder(dataDir)).release();
    return undefined;
  } catch (error) {
    const note = readRunningNote(dataDir);
    if (note?.embeddedUrl) return note.embeddedUrl;
    if (!(error instanceof DatabaseError)) throw error;
    throw new CommandError(
      note
        ? `The Playpath in ${dataDir} is running on a PostgreSQL server. Set DATABASE_URL as it is for start.`
        : `${error.message} Run this as the user that runs Playpath, once it has started or stopped.`,
    );
  }
}

/** Runs `work` on an installation's records, whether or not Playpath is running. */
export async function withRecords<T>(
  settings: Settings,
  migrationsDir: string,
  work: (operator: Operator) => Promise<T>,
): Promise<T> {
  const url = await runningDatabaseUrl(settings);
  const database = url
    ? { url, close: async () => {} }
    : await openDatabase({ ...settings, migrationsDir, identify: () => identityOf(settings) });
  // Nothing here seals or unseals, so an admin can be recovered even when the secret is lost.
  const secret = randomBytes(32).toString("hex");
  const service = openService({ databaseUrl: database.url, secret });
  return prepareQueues(database.url)
    .then(() => work(service.operator))
    .finally(() => service.close().finally(database.close));
}
