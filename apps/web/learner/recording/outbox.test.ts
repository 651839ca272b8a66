import { UPLOAD_LIMITS } from "@playpath/game-core";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { handOverPlay } from "@/learner/screens/revoked";
import { admitLearner, listLearners } from "@/learner/storage/learners";
import { CLOCKS, testDevice } from "@/learner/test-device";
import { Problem } from "@/shared/play/problem";
import { countUnsent, sendUnsent, startOutbox } from "./outbox";

beforeEach(() => vi.useFakeTimers({ toFake: [...CLOCKS] }));
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

const sentBy = ({ uploads }) => uploads.flatMap(({ events }) => events.map(({ seq }) => seq));

async function until(condition) {
  while (!(await condition())) await new Promise(setImmediate);
}

test("events leave the device only once acknowledged", async () => {
  const { store, api, server, play, unsent } = await testDevice();
  await play(2);
  server.failure = "unreachable";
  expect(await sendUnsent(store, api)).toBe(false);
  expect(await countUnsent(store, "ash")).toBe(1);

  server.failure = null;
  expect(await sendUnsent(store, api)).toBe(true);
  expect(sentBy(server)).toEqual([0, 1, 2]);
  expect(await unsent()).toEqual([]);
});

test("an event saved during an upload is not deleted with that upload", async () => {
  const { store, api, server, begin } = await testDevice();
  const runner = begin();
  await runner.send({ type: "climb" });
  const { upload } = api;
  vi.spyOn(api, "upload").mockImplementationOnce(async (...request) => {
    await runner.send({ type: "climb" });
    return upload(...request);
  });
  await sendUnsent(store, api);
  expect(sentBy(server)).toEqual([0, 1]);
});

test("a backlog goes in batches within the limit on events", async () => {
  const { store, api, server, play } = await testDevice();
  await play(UPLOAD_LIMITS.events);
  await sendUnsent(store, api);
  expect(server.uploads.map(({ events }) => events.length)).toEqual([UPLOAD_LIMITS.events, 1]);
}, 60_000);

test("the limit on size counts bytes, not characters", async () => {
  const { store, api, server, begin } = await testDevice();
  const runner = begin();
  const note = "م".repeat(UPLOAD_LIMITS.bytes / 5);
  for (let trial = 0; trial < 3; trial++) await runner.send({ type: "climb", note });
  await sendUnsent(store, api);
  expect(server.uploads.map(({ events }) => events.length)).toEqual([2, 1]);
});

test("each learner's play goes with their own credential, and a stuck queue blocks no other", async () => {
  const { store, api, server, play } = await testDevice();
  vi.advanceTimersByTime(1);
  await admitLearner(store, api, { token: "birch" });
  await play(1);
  await play(2, { learnerId: "birch" });
  vi.spyOn(api, "upload").mockRejectedValueOnce(new Error("Refused"));
  await sendUnsent(store, api);
  await sendUnsent(store, api);
  expect(server.uploads.map(({ credential, events }) => [credential, events.length])).toEqual([
    ["birch 2", 3],
    ["ash 1", 2],
  ]);
});

test("a revoked link still uploads, and learns from the receipt that it is revoked", async () => {
  const { store, api, server, play, unsent } = await testDevice();
  await play(1);
  await play(1);
  server.holding = true;
  await sendUnsent(store, api);
  expect(await unsent()).toEqual([]);
  expect(await listLearners(store)).toMatchObject([{ revoked: true }]);
});

test("each event is sent as soon as it is saved", async () => {
  const { store, api, server, play } = await testDevice();
  startOutbox(store, api);
  await play(3);
  await until(async () => (await countUnsent(store, "ash")) === 0);
  expect(sentBy(server)).toEqual([0, 1, 2, 3]);
});

test("retries back off to half a minute, and a flush does not wait for the next", async () => {
  const { store, api, server, play } = await testDevice();
  await play(1);
  server.failure = "unreachable";
  const outbox = startOutbox(store, api);
  const waits = [];
  while (waits.length < 7) {
    await until(() => vi.getTimerCount() === 1);
    const before = Date.now();
    vi.advanceTimersToNextTimer();
    waits.push((Date.now() - before) / 1000);
  }
  expect(waits).toEqual([1, 2, 4, 8, 16, 30, 30]);

  await until(() => vi.getTimerCount() === 1);
  server.failure = null;
  await outbox.flush();
  expect(sentBy(server)).toEqual([0, 1]);
  expect(vi.getTimerCount()).toBe(0);
});

/** The clinic has been restored from a backup that lacks every credential given out so far. */
async function restoredUnder({ api, server }, { linkWorks }) {
  const [lost, { upload, pair }] = [server.pairings, api];
  vi.spyOn(api, "upload").mockImplementation(async (credential, batch) => {
    if (Number(credential.split(" ")[1]) <= lost) throw new Problem("forgotten");
    return upload(credential, batch);
  });
  return vi.spyOn(api, "pair").mockImplementation(async (link) => {
    if (!linkWorks && link.token === "ash") throw new Problem("unknown_link");
    return pair(link);
  });
}

test("a device that a restored clinic does not know pairs again, once, and sends its play", async () => {
  const device = await testDevice();
  const { store, api, server, play, unsent } = device;
  await play(1);
  await play(2);
  await restoredUnder(device, { linkWorks: true });
  await Promise.all([sendUnsent(store, api), sendUnsent(store, api)]);
  expect(await unsent()).toEqual([]);
  expect(server.pairings).toBe(2);
  expect(await listLearners(store)).toMatchObject([{ credential: "ash 2", revoked: false }]);
});

test("if its link is unknown too, it keeps its play until a link is opened", async () => {
  const device = await testDevice();
  const { store, api, server, play } = device;
  await play(2);
  const pairing = await restoredUnder(device, { linkWorks: false });
  expect([await sendUnsent(store, api), await sendUnsent(store, api)]).toEqual([false, false]);
  expect(pairing).toHaveBeenCalledTimes(1);
  expect(await listLearners(store)).toMatchObject([{ revoked: true, forgotten: true }]);
  expect(await countUnsent(store, "ash")).toBe(1);

  await admitLearner(store, api, { code: "ash" });
  expect(await sendUnsent(store, api)).toBe(true);
  expect(sentBy(server)).toEqual([0, 1, 2]);
  expect(await listLearners(store)).toMatchObject([{ revoked: false, forgotten: false }]);
});

test("a pairing that cannot reach the clinic forgets nobody", async () => {
  const device = await testDevice();
  const { store, api, play } = device;
  await play(1);
  const pairing = await restoredUnder(device, { linkWorks: true });
  pairing.mockRejectedValueOnce(new Problem("unreachable"));
  expect(await sendUnsent(store, api)).toBe(false);
  expect(await listLearners(store)).toMatchObject([{ revoked: false }]);
  expect(await sendUnsent(store, api)).toBe(true);
});

test("a lost learner's play is handed to the one added in their place, unless that is refused", async () => {
  const device = await testDevice();
  const { store, api, server, play } = device;
  await play(1);
  await restoredUnder(device, { linkWorks: false });
  await sendUnsent(store, api);
  vi.advanceTimersByTime(1);
  await admitLearner(store, api, { token: "birch" });
  const [lost, added] = await listLearners(store);

  server.failure = "someone_else";
  await expect(handOverPlay(store, api, lost, added)).rejects.toThrow("someone_else");
  expect(await countUnsent(store, "ash")).toBe(1);

  Object.assign(server, { failure: null, holding: true });
  await handOverPlay(store, api, lost, added);
  expect(server.uploads).toMatchObject([{ credential: "birch 2", playedAs: "ash" }]);
  expect(await listLearners(store)).toMatchObject([{ id: "birch", revoked: false }]);
});
