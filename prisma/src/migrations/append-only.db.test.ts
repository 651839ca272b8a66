import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { withConnection } from "../base/connection";
import { createTestDatabase, type TestDatabase } from "../testing";
import { column, connect } from "../testing/fixtures";
import { addRow, insertRow, ROW_ID } from "../testing/rows";

const ERASURE = "SET LOCAL playpath.erasure = 'on'";

let database: TestDatabase;
beforeAll(async () => {
  database = await createTestDatabase();
  const tables = "Clinic Staff Learner Assignment PlaySession Event AuditEntry Blob Release";
  await withConnection(database.url, async (connection) => {
    await connection.query("BEGIN");
    for (const table of [...tables.split(" "), "ReleaseFile"]) await insertRow(connection, table);
    await connection.query("COMMIT");
  });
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

it("gives a release no file after the transaction that wrote it", async () => {
  await expect(addRow(database.url, "ReleaseFile", { path: "late" })).rejects.toThrow(
    "Release is append-only: a new file refused",
  );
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
