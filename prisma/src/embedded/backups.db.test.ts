import { readdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { withConnection } from "../base/connection";
import { openBackup, openCopy, openDatabase } from "../server";
import { column, migrationsFolder, temporaryFolder } from "../testing/fixtures";

const FIRST = { "0001_first": "CREATE TABLE a AS SELECT 1 AS n; CREATE TABLE b (LIKE a)" };
const SECOND = { ...FIRST, "0005_next": "UPDATE a SET n = 2" };
const identify = () => ({ secret: "the secret", demo: false });

it("is backed up before a migration, and copied while it serves", async () => {
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
  const dataDir = await temporaryFolder();
  const backups = join(dataDir, "backups");
  const open = async (scripts) =>
    openDatabase({ dataDir, identify, migrationsDir: await migrationsFolder(scripts) });

  await (await open(FIRST)).close();
  expect(await readdir(dataDir)).not.toContain("backups");

  await writeFile(backups, "in the way");
  await expect(open(SECOND)).rejects.toThrow(/not been upgraded, because it must be backed up/);
  await rm(backups);

  const database = await open(SECOND);
  onTestFinished(database.close);
  expect(await column(database.url, "TABLE a")).toEqual([2]);
  expect(await readdir(backups)).toEqual(["before-0005_next.playpath"]);
  const backup = await openBackup(join(backups, "before-0005_next.playpath"));
  onTestFinished(backup.close);
  expect(backup.header).toMatchObject({ ...identify(), migrations: [{ name: "0001_first" }] });
  const rows = [];
  for await (const batch of backup.batches) rows.push(...batch.rows);
  expect(rows).toEqual([["1"]]);

  let [acknowledged, writing] = [0, true];
  const write = async (connection) => {
    await connection.query("INSERT INTO a VALUES (0); INSERT INTO b VALUES (0)");
    acknowledged++;
  };
  await withConnection(database.url, write);
  const writer = withConnection(database.url, async (connection) => {
    while (writing) await write(connection);
  });
  const source = { dataDir, url: database.url, elsewhere: backups };
  const copy = await openCopy(source).finally(() => {
    writing = false;
  });
  await writer;
  const COUNTS = "SELECT count(*)::int FROM a WHERE n = 0 UNION ALL SELECT count(*)::int FROM b";
  const [inA, inB] = await column(copy.url, COUNTS);
  await expect(openCopy(source)).rejects.toThrow(/in use by another backup/);
  await copy.close();
  expect(inA).toBeGreaterThan(0);
  expect(inB).toBe(inA);
  expect(await column(database.url, COUNTS)).toEqual([acknowledged, acknowledged]);
  expect(await readdir(dataDir)).not.toContain("database.copy");
});
