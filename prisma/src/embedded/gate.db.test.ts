import { once } from "node:events";
import { createConnection } from "node:net";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { openScratch } from "../authoring/scratch";
import { createPinger } from "../client/client";
import { column, connect } from "../testing/fixtures";
import { IDLE_IN_TRANSACTION_MS, STUCK_MS } from "./backend";
import type { RunningDatabase } from "./gate";
import { int32, message } from "./wire";

let gate: RunningDatabase;
beforeAll(async () => {
  gate = await openScratch();
  await column(gate.url, "CREATE TABLE note (body text)");
});
afterAll(() => gate.close());
beforeEach(() => column(gate.url, "DELETE FROM note"));

const notes = () => column(gate.url, "SELECT body FROM note");

/** Parse, Bind, Execute and Flush, without the Sync that would finish the statement. */
const unfinished = (sql) =>
  Buffer.concat([
    message("P", "", sql, Buffer.alloc(2)),
    message("B", "", "", Buffer.alloc(6)),
    message("E", "", int32(0)),
    message("H"),
  ]);

/** A signed-in socket that pg no longer reads. */
async function rawSocket() {
  const { connection } = await connect(gate.url);
  return connection.stream.removeAllListeners("data");
}

function replyToStranger(bytes) {
  const { hostname, port } = new URL(gate.url);
  const socket = createConnection(Number(port), hostname);
  socket.write(bytes);
  return text(socket);
}

describe("a stranger", () => {
  it("is refused with a wrong password", async () => {
    const url = Object.assign(new URL(gate.url), { password: "guess" }).href;
    await expect(connect(url)).rejects.toMatchObject({ code: "28P01" });
  });

  it("cannot query in place of giving the password", async () => {
    const startup = message("", int32(3 << 16), "database", "postgres", "");
    const query = message("Q", "INSERT INTO note VALUES ('stranger')");
    expect(await replyToStranger(Buffer.concat([startup, query]))).toContain("28P01");
    expect(await notes()).toEqual([]);
  });

  it("is turned away for speaking another protocol", async () => {
    expect(await replyToStranger("GET / HTTP/1.1\r\n\r\n")).toContain("08P01");
    expect(await notes()).toEqual([]);
  });
});

describe("a client that vanishes", () => {
  it.each([
    ["in a transaction", message("Q", "BEGIN; INSERT INTO note VALUES ('lost')")],
    ["in a failed transaction", message("Q", "BEGIN; INSERT INTO note VALUES ('lost'); SELECT x")],
    ["before its statement's Sync", unfinished("INSERT INTO note VALUES ('lost')")],
    ["before its failed statement's Sync", unfinished("SELECT x")],
  ])("%s is rolled back", async (_when, request) => {
    const socket = await rawSocket();
    socket.write(request);
    await once(socket, "data");
    socket.destroy();

    await column(gate.url, "INSERT INTO note VALUES ('next')");
    expect(await notes()).toEqual(["next"]);
  });
});

it("serves others while a client is halfway through a message", async () => {
  const socket = await rawSocket();
  const request = message("Q", "INSERT INTO note VALUES ('slow')");
  socket.write(request.subarray(0, 12));
  expect(await notes()).toEqual([]);

  socket.write(request.subarray(12));
  await once(socket, "data");
  expect(await notes()).toEqual(["slow"]);
});

it("answers a ping while it is busy, and fails it once one transaction has stuck", async () => {
  const pinger = createPinger(gate.url);
  onTestFinished(pinger.close);
  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(() => vi.useRealTimers());
  const holder = await connect(gate.url);

  await holder.query("BEGIN");
  vi.advanceTimersByTime(STUCK_MS - 1);
  await pinger.ping();
  vi.advanceTimersByTime(1);
  await expect(pinger.ping()).rejects.toThrow(/has held the database/);
  await holder.query("COMMIT");
  await pinger.ping();
});

it("times out a client that holds the backend idle, and no other", async () => {
  const [holder, waiter, bystander] = await Promise.all([1, 2, 3].map(() => connect(gate.url)));
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());

  await holder.query("BEGIN");
  vi.advanceTimersByTime(IDLE_IN_TRANSACTION_MS - 1);
  await holder.query("INSERT INTO note VALUES ('abandoned')");
  const waiting = waiter.query("SELECT body FROM note");
  const dismissal = once(holder, "error");
  vi.advanceTimersByTime(IDLE_IN_TRANSACTION_MS);

  expect(await dismissal).toMatchObject([{ code: "25P03" }]);
  expect(await waiting).toMatchObject({ rows: [] });
  expect(await bystander.query("SELECT 1 AS n")).toMatchObject({ rows: [{ n: 1 }] });
});
