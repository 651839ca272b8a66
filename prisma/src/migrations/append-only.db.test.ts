import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { createTestDatabase, type TestDatabase } from "../testing";
import { column, connect } from "../testing/fixtures";
import { addRow, ROW_ID } from "../testing/rows";

const ERASURE = "SET LOCAL playpath.erasure = 'on'";

let database: TestDatabase;
beforeAll(async () => {
  database = await createTestDatabase();
  const tables = "Clinic Staff Learner Assignment PlaySession Event AuditEntry Blob Release";
  for (const table of [...tables.split(" "), "ReleaseFile"]) await addRow(database.url, table);
  await addRow(database.url, "SignOff", { releaseId: ROW_ID });
});
afterAll(() => database.close());

const rowsIn = (table) => column(database.url, `SELECT count(*)::int FROM "${table}"`);

/** Runs the statements in a transaction that is never committed, and returns the last result. */
async function attempt(...statements) {
  const connection = await connect(database.url);
  try {
    return (await connection.query(["BEGIN", ...statements].join(";"))).at(-1);
  } finally {
    await connection.query("ROLLBACK");
  }
}

describe.each([
  ["Event", "kind"],
  ["SignOff", "discipline"],
  ["AuditEntry", "action"],
  ["Blob", "bytes"],
  ["ReleaseFile", "path"],
])("%s", (table, field) => {
  const UPDATE = `UPDATE "${table}" SET ${field} = 'changed'`;
  const DELETE = `DELETE FROM "${table}"`;
  const TRUNCATE = `TRUNCATE "${table}" CASCADE`;

  it.each(Object.entries({ UPDATE, DELETE, TRUNCATE }))("refuses %s", async (verb, sql) => {
    await expect(attempt(sql)).rejects.toThrow(`${table} is append-only: ${verb} refused`);
  });

  it("allows only DELETE during an erasure", async () => {
    await expect(attempt(ERASURE, UPDATE)).rejects.toThrow(/append-only/);
    await expect(attempt(ERASURE, TRUNCATE)).rejects.toThrow(/append-only/);
    const unreferenced = table === "Blob" ? ['DELETE FROM "ReleaseFile"'] : [];
    expect(await attempt(ERASURE, ...unreferenced, DELETE)).toMatchObject({ rowCount: 1 });
  });
});

it("lets a learner's deletion reach their events only during an erasure", async () => {
  await expect(attempt('DELETE FROM "Learner"')).rejects.toThrow(/Event is append-only/);
  const left = await attempt(ERASURE, 'DELETE FROM "Learner"', 'SELECT FROM "Event"');
  expect(left.rowCount).toBe(0);
});

it("ends an erasure with its transaction", async () => {
  const connection = await connect(database.url);
  await connection.query(`BEGIN; ${ERASURE}; COMMIT`);
  await expect(connection.query('DELETE FROM "Event"')).rejects.toThrow(/append-only/);
  expect(await rowsIn("Event")).toEqual([1]);
});
