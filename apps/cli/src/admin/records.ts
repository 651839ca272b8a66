import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { isRefusal, type Operator, openService } from "@playpath/clinic";
import { DatabaseError, lockFolder, openDatabase } from "@playpath/clinic/database";
import { readRunningNote } from "../start/running-note";
import type { Settings } from "../start/settings";
import { StartError } from "../start/start-error";

async function reachDatabase({ dataDir, databaseUrl }: Settings, migrationsDir: string) {
  if (databaseUrl) return openDatabase({ dataDir, databaseUrl, migrationsDir });
  if (!existsSync(join(dataDir, "database"))) {
    throw new StartError(
      `${dataDir} holds no database. Name Playpath's folder with --data, or set DATABASE_URL.`,
    );
  }
  try {
    await (await lockFolder(dataDir)).release();
  } catch (error) {
    const url = readRunningNote(dataDir)?.embeddedUrl;
    if (url) return { url, close: async () => {} };
    if (!(error instanceof DatabaseError)) throw error;
    throw new StartError(
      `${error.message} Run this as the user that runs Playpath, once it has started or stopped.`,
    );
  }
  return openDatabase({ dataDir, migrationsDir });
}

/** Runs `work` on an installation's records, whether or not Playpath is running. */
export async function withRecords<T>(
  settings: Settings,
  migrationsDir: string,
  work: (operator: Operator) => Promise<T>,
): Promise<T> {
  try {
    const database = await reachDatabase(settings, migrationsDir);
    // Nothing here seals or unseals, so an admin can be recovered even when the secret is lost.
    const secret = randomBytes(32).toString("hex");
    const service = openService({ databaseUrl: database.url, secret });
    return await work(service.operator).finally(() => service.close().finally(database.close));
  } catch (error) {
    throw error instanceof DatabaseError || isRefusal(error)
      ? new StartError(error.message)
      : error;
  }
}
