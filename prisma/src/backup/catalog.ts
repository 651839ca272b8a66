// Backups learn the schema from PostgreSQL itself, so that a new table needs no code here.
import pg from "pg";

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
