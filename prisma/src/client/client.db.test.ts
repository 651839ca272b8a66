import { createHash, randomBytes, randomUUID } from "node:crypto";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { createTestDatabase, type TestDatabase } from "../testing";
import { column, nextMessage, startProcess } from "../testing/fixtures";
import { type Client, createClient } from "./client";

let database: TestDatabase;
let client: Client;
beforeAll(async () => {
  database = await createTestDatabase();
  client = createClient(database.url);
});
afterAll(async () => {
  await client.$disconnect();
  await database.close();
});

const clinic = (name, id = randomUUID()) => ({ id, name, timeZone: "UTC", createdAt: new Date() });
const count = (name) => client.clinic.count({ where: { name } });

it("never gives two processes each other's rows or transactions", async () => {
  const children = ["a", "b"].map(
    (name) => startProcess("busy-client", [database.url, name]).child,
  );
  await Promise.all(children.map(nextMessage));
  for (const child of children) child.send("go");

  const tally = { right: 4 * 30 * 3, wrong: 0 };
  expect(await Promise.all(children.map(nextMessage))).toEqual([tally, tally]);
  expect(await client.clinic.count({ where: { timeZone: "kept" } })).toBe(2 * 4 * 20);
});

it("fails its queries, not the process, when the database goes away", async () => {
  const doomed = await createTestDatabase();
  const orphan = createClient(doomed.url);
  onTestFinished(() => orphan.$disconnect());
  await Promise.all([orphan.clinic.count(), orphan.staff.count(), orphan.learner.count()]);

  const interrupted = orphan.$transaction(async (tx) => {
    await doomed.close();
    await tx.clinic.count();
  });
  await expect(interrupted).rejects.toThrow();
  await expect(orphan.clinic.count()).rejects.toThrow();
});

describe("large values", () => {
  it("returns 12 MB of bytes unchanged", async () => {
    const bytes = randomBytes(12 * 1024 * 1024);
    const digest = (data) => createHash("sha256").update(data).digest("hex");
    await client.blob.createMany({ data: { sha256: digest(bytes), bytes } });
    const stored = await client.blob.findUniqueOrThrow({ where: { sha256: digest(bytes) } });
    expect(digest(stored.bytes)).toBe(digest(bytes));
  });

  it("stores 500 rows and over 1 MB of text in one statement", async () => {
    const data = Array.from({ length: 500 }, (_, n) =>
      clinic(`wide ${String(n).padStart(3, "0")} ${"حليب 🥛 '\\".repeat(150)}`),
    );
    await client.clinic.createMany({ data });
    const where = { name: { startsWith: "wide" } };
    expect(await client.clinic.findMany({ where, orderBy: { name: "asc" } })).toMatchObject(data);
  });
});

describe("an SQL error", () => {
  it("outside a transaction fails only its own query", async () => {
    const divisors = Array.from({ length: 60 }, (_, n) => n % 3);
    const results = await Promise.all(
      divisors.map((divisor) =>
        client.$queryRaw`SELECT 6 / ${divisor}::int AS n`.then(
          ([{ n }]) => n,
          ({ message }) => /division by zero/.test(message),
        ),
      ),
    );
    expect(results).toEqual(divisors.map((divisor) => [true, 6, 3][divisor]));
  });

  it("inside a transaction undoes all of it and nothing else", async () => {
    const twice = clinic("twice");
    const failing = client.$transaction(async (tx) => {
      await tx.clinic.create({ data: twice });
      await tx.clinic.create({ data: twice });
    });
    await Promise.all([
      expect(failing).rejects.toMatchObject({ code: "P2002" }),
      client.clinic.create({ data: clinic("bystander") }),
    ]);
    expect([await count("twice"), await count("bystander")]).toEqual([0, 1]);
  });

  it("can be undone to a savepoint", async () => {
    await client.$transaction(async (tx) => {
      await tx.clinic.create({ data: clinic("saved") });
      await tx.$executeRaw`SAVEPOINT attempt`;
      await expect(tx.$queryRaw`SELECT FROM nowhere`).rejects.toThrow(/nowhere/);
      await tx.$executeRaw`ROLLBACK TO attempt`;
    });
    expect(await count("saved")).toBe(1);
  });
});

describe("a time", () => {
  const time = "2026-03-08T07:30:00.123Z";
  const storedMs = async (id) => {
    const sql = `SELECT extract(epoch FROM "createdAt") * 1000 FROM "Clinic" WHERE id = '${id}'`;
    return Number(await column(database.url, sql));
  };

  it("keeps its instant when the machine is not on UTC", async () => {
    const { child } = startProcess("timekeeper", [database.url, time], { TZ: "Asia/Kathmandu" });
    const { id, read, offset } = await nextMessage(child);
    expect({ read, offset }).toEqual({ read: time, offset: -345 });
    expect(await storedMs(id)).toBe(Date.parse(time));
  });

  it("keeps its instant when the server has another zone and date style", async () => {
    // A server applies these to new connections; the embedded backend is shared, so SET does.
    const [name] = await column(database.url, "SELECT current_database()");
    for (const setting of ["TimeZone = 'America/St_Johns'", "DateStyle = 'SQL, DMY'"]) {
      await column(database.url, `ALTER DATABASE ${name} SET ${setting}`);
      await column(database.url, `SET ${setting}`);
    }
    expect(await column(database.url, "SHOW TimeZone")).toEqual(["America/St_Johns"]);

    const fresh = createClient(database.url);
    onTestFinished(() => fresh.$disconnect());
    const { id, createdAt } = await fresh.clinic.create({
      data: { ...clinic("zoned"), createdAt: new Date(time) },
    });
    expect(createdAt.toISOString()).toBe(time);
    expect(await storedMs(id)).toBe(Date.parse(time));
  });
});
