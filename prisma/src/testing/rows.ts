import type pg from "pg";
import { withConnection } from "../base/connection";

/** Every placeholder id is this one, so that rows refer to each other. */
export const ROW_ID = "00000000-0000-4000-8000-000000000001";

const PLACEHOLDERS: Readonly<Record<string, string>> = {
  uuid: ROW_ID,
  bool: "f",
  int4: "1",
  jsonb: "{}",
  timestamptz: "2026-01-01",
};

type Values = Record<string, unknown>;

/** Adds a row with these values, and a placeholder in every other required column. */
export const addRow = (url: string, table: string, given: Values = {}) =>
  withConnection(url, (connection) => insertRow(connection, table, given));

export async function insertRow(connection: pg.Client, table: string, given: Values = {}) {
  const required = await connection.query<{ name: string; type: string }>(
    `SELECT column_name::text AS name, udt_name::text AS type FROM information_schema.columns
       WHERE table_name = $1 AND is_nullable = 'NO' AND column_default IS NULL`,
    [table],
  );
  const filled = required.rows.map(({ name, type }) => [name, PLACEHOLDERS[type] ?? "text"]);
  const row = Object.entries({ ...Object.fromEntries(filled), ...given });
  await connection.query(
    `INSERT INTO "${table}" (${row.map(([name]) => `"${name}"`)})
       VALUES (${row.map((_, index) => `$${index + 1}`)})`,
    row.map(([, value]) => value),
  );
}
