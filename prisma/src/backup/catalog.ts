// Backups learn the schema from PostgreSQL itself, so that a new table needs no code here.
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { checkServer, withConnection } from "../base/connection";
import { type Migration, pendingMigrations, readHistory } from "../migrations/migrate";

export const quoted = pg.escapeIdentifier;

export interface Column {
  name: string;
  /** As SQL writes it. */
  type: string;
  /** The sequence that numbers it, if one does. */
  sequence: string | null;
}

export interface Table {
  name: string;
  columns: Column[];
}

/** An extension's own tables, such as PostGIS's, are not ours to copy. */
const TABLES = `
  SELECT relname::text AS name, json_agg(json_build_object(
      'name', attname,
      'type', format_type(atttypid, atttypmod),
      'sequence', pg_get_serial_sequence(attrelid::regclass::text, attname)
    ) ORDER BY attnum) AS columns
  FROM pg_class
    JOIN pg_namespace ON pg_namespace.oid = relnamespace AND nspname = current_schema()
    JOIN pg_attribute ON attrelid = pg_class.oid
  WHERE relkind = 'r' AND relname <> '_prisma_migrations'
    AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
    AND NOT EXISTS (SELECT FROM pg_depend
      WHERE classid = 'pg_class'::regclass AND objid = pg_class.oid AND deptype = 'e')
  GROUP BY relname ORDER BY relname`;

export async function listTables(connection: pg.Client): Promise<Table[]> {
  return (await connection.query<Table>(TABLES)).rows;
}

export const namesOf = (items: { name: string }[]) =>
  items.map(({ name }) => quoted(name)).join(", ");

/** Whatever a server's own settings are, values then have one spelling that any other can read. */
export const PLAIN_SETTINGS = `
  SET LOCAL TimeZone = 'UTC'; SET LOCAL DateStyle = 'ISO, MDY'; SET LOCAL IntervalStyle = postgres;
  SET LOCAL bytea_output = hex; SET LOCAL extra_float_digits = 3; SET LOCAL statement_timeout = 0`;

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
