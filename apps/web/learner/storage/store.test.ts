import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { forgetLearner } from "@/learner/purge";
import { sendUnsent } from "@/learner/recording/outbox";
import { CLOCKS, programOf, testDevice } from "@/learner/test-device";
import { kindOf } from "@/shared/play/problem";
import { admitLearner, listLearners, markRevoked } from "./learners";
import { dropUnusedFiles, requireRoom } from "./room";

beforeEach(() => vi.useFakeTimers({ toFake: [...CLOCKS] }));
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

test("a link that the device holds is not paired again", async () => {
  const { store, api, server } = await testDevice();
  expect(await admitLearner(store, api, { token: "ash" })).toBe("ash");
  expect(server.pairings).toBe(1);
});

test("a new link takes over a revoked learner's queue, whatever is heard of the old one", async () => {
  const { store, api, server, play } = await testDevice();
  await play(1);
  const [old] = await listLearners(store);
  await markRevoked(store, old);
  await admitLearner(store, api, { code: "ash" });
  await markRevoked(store, old);
  await sendUnsent(store, api);
  expect(await listLearners(store)).toMatchObject([{ revoked: false }]);
  expect(server.uploads).toMatchObject([{ credential: "ash 2" }]);
});

test("a learner cannot be removed until their play has been sent", async () => {
  const { store, api, play } = await testDevice();
  await play(1);
  await forgetLearner(store, "ash");
  expect(await listLearners(store)).toHaveLength(1);
  await sendUnsent(store, api);
  await forgetLearner(store, "ash");
  expect(await listLearners(store)).toEqual([]);
});

test("a learner who is removed takes their settings and photographs along", async () => {
  const { store, db } = await testDevice();
  const removeItem = vi.fn();
  vi.stubGlobal("localStorage", { "settings.ash": "{}", "settings.bo": "{}", removeItem });
  await db.put("files", new Uint8Array(1), "photo");
  await forgetLearner(store, "ash");
  expect(removeItem.mock.calls).toEqual([["settings.ash"]]);
  expect(await db.count("files")).toBe(0);
});

test("a full store is found out before play", async () => {
  const { store, db } = await testDevice();
  await requireRoom(store);
  expect(await db.count("files")).toBe(0);
  vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
    throw new DOMException("Full", "QuotaExceededError");
  });
  expect(await requireRoom(store).catch(kindOf)).toBe("storage");
});

test("only content that no program uses is dropped", async () => {
  const { store, db } = await testDevice();
  const program = programOf("ash", { releases: [{ files: { "a.svg": "used" } }] });
  await db.put("programs", { program, request: 1 });
  for (const key of ["used", "old"]) await db.put("files", new Uint8Array(1), key);
  await dropUnusedFiles(store);
  expect(await db.getAllKeys("files")).toEqual(["used"]);
});
