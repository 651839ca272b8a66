import fs from "node:fs";
import { cp, mkdtemp, readdir, rename, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, expect, it, onTestFinished, vi } from "vitest";
import { MIGRATIONS_DIR } from "../authoring/paths";
import { createPinger } from "../client/client";
import { lockFolder, openDatabase } from "../server";
import { column, connect, nextMessage, startProcess, temporaryFolder } from "../testing/fixtures";
import { openStorage } from "./engine";
import { openGate } from "./gate";
import { runUpkeep } from "./upkeep";

let template: string;
beforeAll(async () => {
  template = await mkdtemp(join(tmpdir(), "playpath-test-"));
  const database = await openDatabase({ dataDir: template, migrationsDir: MIGRATIONS_DIR });
  await column(database.url, "CREATE TABLE note (n int PRIMARY KEY)").finally(database.close);
});
afterAll(() => rm(template, { recursive: true }));
afterEach(() => vi.restoreAllMocks());

async function usedFolder() {
  const dataDir = await temporaryFolder();
  await cp(template, dataDir, { recursive: true });
  return dataDir;
}

async function open(dataDir) {
  const database = await openDatabase({ dataDir, migrationsDir: MIGRATIONS_DIR });
  onTestFinished(database.close);
  return database;
}

/** Where a spy on the file system can see it. */
async function openOnThisThread(dataDir) {
  const start = () => openStorage(join(dataDir, "database"));
  const gate = await openGate(await start(), start);
  onTestFinished(gate.close);
  return gate;
}

const notes = (url) => column(url, "SELECT n FROM note ORDER BY n");

it("refuses a second opener until the first has closed, whoever holds the main lock", async () => {
  const dataDir = await usedFolder();
  onTestFinished((await lockFolder(dataDir)).release);
  const first = await open(dataDir);
  expect(first.embedded).toBe(true);
  await expect(open(dataDir)).rejects.toThrow(/in use by another instance/);
  await column(first.url, "INSERT INTO note VALUES (1)");

  await first.close();
  expect(await notes((await open(dataDir)).url)).toEqual([1]);
});

it("flushes the log to disk before it acknowledges a commit", async () => {
  const dataDir = await usedFolder();
  const connection = await connect((await openOnThisThread(dataDir)).url);
  const logDir = join(dataDir, "database", "pg_wal");
  const logFiles = (await readdir(logDir)).map((name) => fs.statSync(join(logDir, name)).ino);
  const fsync = vi.spyOn(fs, "fsyncSync");

  for (const n of [1, 2, 3]) {
    await connection.query(`BEGIN; INSERT INTO note VALUES (${n})`);
    fsync.mockClear();
    await connection.query("COMMIT");
    expect(logFiles).toContain(fs.fstatSync(fsync.mock.lastCall[0]).ino);
  }
});

it("acknowledges no commit that the disk refused, and recovers by itself", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  const dataDir = await usedFolder();
  const { url, close } = await openOnThisThread(dataDir);
  await column(url, "INSERT INTO note VALUES (1)");
  const lastCheckpoint = () => fs.readFileSync(join(dataDir, "database", "global", "pg_control"));
  const beforeCrash = lastCheckpoint();
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  vi.spyOn(fs, "fsyncSync").mockImplementationOnce(() => {
    throw Object.assign(new Error("full"), { code: "ENOSPC" });
  });

  await expect(column(url, "INSERT INTO note VALUES (2)")).rejects.toThrow(/No space left/);
  expect(log).toHaveBeenCalledExactlyOnceWith(expect.stringMatching(/will restart.*No space/));
  expect(lastCheckpoint()).toEqual(beforeCrash);
  await column(url, "INSERT INTO note VALUES (3)");
  expect(await notes(url)).toEqual(expect.arrayContaining([1, 3]));

  // A timer left by the crashed run would stop the process from ever exiting.
  await close();
  expect(vi.getTimerCount()).toBe(0);
});

it("leaves this thread free, and answers a ping, in the middle of a statement", async () => {
  const dataDir = await usedFolder();
  const { url } = await open(dataDir);
  const pinger = createPinger(url);
  onTestFinished(pinger.close);
  const [began, mayEnd] = ["began", "may-end"].map((name) => join(dataDir, "database", name));

  const statement = column(
    url,
    `DO $$ BEGIN
       EXECUTE format('COPY note TO %L', current_setting('data_directory') || '/began');
       WHILE pg_stat_file('may-end', true) IS NULL LOOP END LOOP;
     END $$`,
  );
  await expect.poll(() => fs.existsSync(began), { timeout: 60_000 }).toBe(true);
  await pinger.ping().finally(() => writeFile(mayEnd, ""));
  await statement;
});

it("reports the death of its thread, and starts another at the same address", async () => {
  const threads = [];
  const note = (thread) => threads.push(thread);
  process.on("worker", note);
  onTestFinished(() => process.off("worker", note));
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  const dataDir = await usedFolder();
  const { url } = await open(dataDir);
  await column(url, "INSERT INTO note VALUES (1)");

  const writer = await connect(url);
  await writer.query("BEGIN; INSERT INTO note VALUES (2)");
  const endless = expect(writer.query("DO $$ BEGIN LOOP END LOOP; END $$")).rejects.toThrow();
  const queued = notes(url);
  await threads.at(-1).terminate();
  await endless;
  expect(await queued).toEqual([1]);
  expect(log).toHaveBeenCalledExactlyOnceWith(expect.stringMatching(/will restart.*thread ended/));

  // PostgreSQL panics without its control file, and cannot start until that is back.
  const pinger = createPinger(url);
  onTestFinished(pinger.close);
  const control = join(dataDir, "database", "global", "pg_control");
  await rename(control, `${control}.aside`);
  await expect(column(url, "CHECKPOINT")).rejects.toThrow(/pg_control/);
  await expect(pinger.ping()).rejects.toThrow();
  await rename(`${control}.aside`, control);
  expect(await notes(url)).toEqual([1]);
  await pinger.ping();
});

it("loses no acknowledged row to kill -9, and reopens at once", async () => {
  const dataDir = await usedFolder();
  const acknowledged = [];
  let next = 0;

  for (const target of [40, 110, 200]) {
    const host = startProcess("host", [dataDir]);
    const url = await nextMessage(host.child);
    await expect(open(dataDir)).rejects.toThrow(/in use/);
    const writers = await Promise.all([1, 2, 3].map(() => connect(url)));
    await Promise.allSettled(
      writers.map(async (writer) => {
        for (;;) {
          const n = next++;
          await writer.query("INSERT INTO note VALUES ($1)", [n]);
          if (acknowledged.push(n) >= target) host.child.kill("SIGKILL");
        }
      }),
    );
    await host.kill();
  }

  expect(acknowledged.length).toBeGreaterThanOrEqual(200);
  expect(await notes((await open(dataDir)).url)).toEqual(expect.arrayContaining(acknowledged));
});

it("starts afresh after kill -9 during the first initialisation", async () => {
  const dataDir = await temporaryFolder();
  await startProcess("killed-while-initialising", [dataDir]).exited;
  expect((await readdir(dataDir)).sort()).toEqual(["database.new"]);

  const { url } = await open(dataDir);
  expect(await column(url, 'SELECT count(*)::int FROM "Clinic"')).toEqual([0]);
  expect((await readdir(dataDir)).sort()).toEqual(["database", "database.lock"]);
});

it("refuses a damaged or foreign folder, and leaves its rows alone", async () => {
  const dataDir = await usedFolder();
  const file = (name) => join(dataDir, "database", name);
  const restore = (name) => cp(join(template, "database", name), file(name));

  await writeFile(file("PG_VERSION"), "99\n");
  await expect(open(dataDir)).rejects.toThrow(/from PostgreSQL 99/);
  await rm(file("PG_VERSION"));
  await expect(open(dataDir)).rejects.toThrow(/PG_VERSION is missing/);
  await restore("PG_VERSION");
  await writeFile(file("global/pg_control"), "");
  await expect(open(dataDir)).rejects.toThrow(/^Cannot open the database .*pg_control.*$/);
  await restore("global/pg_control");

  await writeFile(file("postmaster.pid"), "");
  expect(await notes((await open(dataDir)).url)).toEqual([]);
});

it("vacuums, analyses and checkpoints in its upkeep", async () => {
  const { url } = await open(await usedFolder());
  await column(url, "INSERT INTO note SELECT generate_series(1, 5000)");
  await column(url, "DELETE FROM note WHERE n > 100");
  await column(url, "SELECT pg_stat_force_next_flush()");
  const [written] = await column(url, "SELECT pg_current_wal_lsn()");

  await runUpkeep(url);
  const size = "SELECT ARRAY[reltuples, relpages] FROM pg_class WHERE relname = 'note'";
  expect(await column(url, size)).toEqual([[100, 1]]);
  const checkpointed = `SELECT redo_lsn >= '${written}' FROM pg_control_checkpoint()`;
  expect(await column(url, checkpointed)).toEqual([true]);
});
