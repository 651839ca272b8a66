import { setTimeout as sleep } from "node:timers/promises";
import type pg from "pg";
import { checkServer, withConnection } from "../base/connection";
import type { Migration } from "../migrations/files";
import { pendingMigrations, readHistory } from "../migrations/migrate";
import { listTables, quoted } from "./catalog";

/** Running fills these, as with the shipped content. Anything more comes with rows elsewhere. */
const FILLED_BY_RUNNING = [
  "Blob",
  "Release",
  "ReleaseFile",
  "BackupState",
  "ClubUsage",
  "Throttle",
];
/** A connection that has just closed stays on the server's list for a moment. */
const LINGER_MS = 2_000;
const LOOK_EVERY_MS = 100;

const OTHER_CONNECTIONS = `
  SELECT FROM pg_stat_activity WHERE datname = current_database() AND usename = current_user
    AND backend_type = 'client backend' AND pid <> pg_backend_pid()`;

interface Occupancy {
  /** Someone has made a clinic or played in the Club. */
  hasRecords: boolean;
  /** A Playpath, perhaps on another machine, may be running on it. */
  inUse: boolean;
}

/** What a restore would displace. Refuses a database that this version could not start on. */
export function readOccupancy(url: string, migrations: Migration[]): Promise<Occupancy> {
  return withConnection(url, async (connection) => {
    await checkServer(connection);
    const history = await readHistory(connection);
    if (history.length === 0) return { hasRecords: false, inUse: false };
    pendingMigrations(migrations, history);
    return { inUse: await isInUse(connection), hasRecords: await hasRecords(connection) };
  });
}

export async function hasRecords(connection: pg.Client): Promise<boolean> {
  for (const { name } of await listTables(connection)) {
    if (FILLED_BY_RUNNING.includes(name)) continue;
    if ((await connection.query(`SELECT FROM ${quoted(name)} LIMIT 1`)).rowCount) return true;
  }
  return false;
}

async function isInUse(connection: pg.Client): Promise<boolean> {
  for (let waited = 0; waited < LINGER_MS; waited += LOOK_EVERY_MS) {
    if (!(await connection.query(OTHER_CONNECTIONS)).rowCount) return false;
    await sleep(LOOK_EVERY_MS);
  }
  return true;
}
