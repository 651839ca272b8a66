import { afterAll, afterEach, expect, it, onTestFinished, vi } from "vitest";
import { backendOf } from "../auth/actor";
import { addJob, JOB_NAMES, prepareQueues } from "../base/job-queue";
import { log } from "../telemetry/log";
import { createManagedDatabase, openTestWorld, runJobs, withConnection } from "../testing";
import { startJobs } from "./worker";

const world = await openTestWorld();
afterAll(world.close);
const { operator } = world.service;
const { db } = backendOf(operator);
const nodeWith = (handlers) => ({ databaseUrl: world.databaseUrl, operator, handlers });
const queued = (name) =>
  db.$queryRaw`SELECT state::text FROM playpath_jobs.job WHERE name = ${name}`;
afterEach(() => db.$executeRaw`DELETE FROM playpath_jobs.job`);

it("a job exists only if its transaction commits, and runs once among several nodes", async () => {
  const add = (tx, playSessionId) => addJob(tx, "concern-mail", { playSessionId });
  const undone = db.$transaction(async (tx) => {
    await add(tx, "undone");
    throw new Error("Changed my mind");
  });
  await expect(undone).rejects.toThrow("Changed my mind");
  await db.$transaction((tx) => add(tx, "kept"));

  const seen = [];
  await runJobs(nodeWith({ "concern-mail": async (data) => seen.push(data) }), { nodes: 3 });
  expect(seen).toEqual([{ playSessionId: "kept" }]);
  expect(await queued("concern-mail")).toEqual([]);
});

it("nodes that start together on an empty database make the queues between them", async () => {
  const { url, close } = await createManagedDatabase();
  onTestFinished(close);
  await Promise.all(Array.from({ length: 6 }, () => prepareQueues(url)));
  const { rows } = await withConnection(url, (one) => one.query("TABLE playpath_jobs.queue"));
  expect(rows.map(({ name }) => name).sort()).toEqual(JOB_NAMES.toSorted());
});

it("a node with no mail server leaves mail for one that has", async () => {
  await addJob(db, "concern-mail", { playSessionId: "waiting" });
  await runJobs(nodeWith({}));
  expect(await queued("concern-mail")).toEqual([{ state: "created" }]);
});

it("a job that is interrupted by a stop is run after the next start", async () => {
  await addJob(db, "concern-mail", { playSessionId: "slow" });
  const slow = vi.fn(
    (_data, stop) => new Promise((_done, fail) => stop.addEventListener("abort", fail)),
  );
  const stop = await startJobs(nodeWith({ "concern-mail": slow }));
  await expect.poll(() => slow.mock.calls.length, { timeout: 20_000 }).toBe(1);
  await stop();

  const quick = vi.fn();
  await runJobs(nodeWith({ "concern-mail": quick }), { minutes: 1 });
  expect(quick).toHaveBeenCalledOnce();
});

it("a repeating job runs at a start, then once for all nodes, also after a failure or a long stop", async () => {
  const logged = vi.spyOn(log, "error").mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
  const retention = vi.fn().mockRejectedValueOnce(new Error("Not this time"));
  const node = nodeWith({ retention });
  const stop = await startJobs(node);
  await expect.poll(() => logged.mock.calls.length, { timeout: 20_000 }).toBe(1);
  await stop();

  await runJobs(node, { minutes: 2, nodes: 2 });
  expect(retention).toHaveBeenCalledTimes(1);
  await runJobs(node, { minutes: 3, nodes: 2 });
  expect(retention).toHaveBeenCalledTimes(2);
  await runJobs(node, { minutes: 3 * 24 * 60, nodes: 2 });
  expect(retention).toHaveBeenCalledTimes(3);
});
