import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { endAbandoned, LEASE_MS } from "@/learner/recording/journal";
import { CLOCKS, testDevice } from "@/learner/test-device";
import { kindOf } from "@/shared/play/problem";
import { listLearners } from "./learners";
import { openStore } from "./store";

beforeEach(() => {
  vi.useFakeTimers({ toFake: [...CLOCKS] });
  const methods = {
    setItem: (key, text) => Object.assign(localStorage, { [key]: text }),
    removeItem: (key) => delete localStorage[key],
  };
  vi.stubGlobal("localStorage", Object.create(methods));
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

const cached = (type) => Object.assign(new Event(type), { persisted: true });
const lost = () => new DOMException("Connection to Indexed Database server lost", "UnknownError");

/** Acts in the middle of the next write of an event, and resolves once it has. */
function duringWrite(act) {
  const { put } = IDBObjectStore.prototype;
  return new Promise((resolve) => {
    const spy = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (value) {
      const request = put.call(this, value);
      if (this.name !== "outbox") return request;
      spy.mockRestore();
      resolve(act(this.transaction));
      return request;
    });
  });
}

/** A page that is opened after this one was left. */
function nextPage() {
  vi.stubGlobal("addEventListener", () => {});
  return openStore();
}

test("a dropped connection is opened again, and the write in hand is kept", async () => {
  const { begin, unsent } = await testDevice();
  const runner = begin();
  duringWrite((tx) => {
    tx.abort();
    tx.db.close();
  });
  await runner.send({ type: "climb" });
  duringWrite((tx) => tx.db.close());
  await runner.send({ type: "climb" });
  await runner.send({ type: "climb" });
  expect(runner.state()).toEqual({ name: "playing", view: { level: 3 } });
  expect(await unsent()).toEqual(["trial", "trial", "trial"]);
});

test("a last write that was committed as its connection was lost counts once", async () => {
  const { begin, store, unsent } = await testDevice();
  const runner = begin();
  const { write } = store;
  vi.spyOn(store, "write").mockImplementation((...all) => write(...all).then(() => write(...all)));
  await runner.send({ type: "climb" });
  await runner.send({ type: "stop", reason: "learner_stop" });
  expect(runner.state()).toMatchObject({ name: "ended", reason: "learner_stop" });
  expect(await unsent()).toEqual(["trial", "learner_stop"]);
});

test("a store that will not open says so, and opens at the next try", async () => {
  await testDevice();
  const store = nextPage();
  const refusal = vi.spyOn(indexedDB, "open").mockImplementation(() => {
    throw lost();
  });
  expect(await listLearners(store).catch(kindOf)).toBe("storage");
  refusal.mockRestore();
  expect(await listLearners(store)).toHaveLength(1);
});

test("a page that is left holds no transaction, and goes on recording when it returns", async () => {
  const { begin, page, unsent } = await testDevice();
  const runner = begin();
  const left = duringWrite(() => page.dispatchEvent(cached("pagehide")));
  void runner.send({ type: "climb" });
  await left;
  expect(await unsent()).toEqual([]);

  page.dispatchEvent(cached("pageshow"));
  await runner.send({ type: "climb" });
  await endAbandoned(nextPage(), "another tab");
  expect(runner.state()).toEqual({ name: "playing", view: { level: 2 } });
  expect(await unsent()).toEqual(["trial", "trial"]);
});

test.each([0, 2])("the next page saves the write in hand, after %i others", async (before) => {
  const { begin, page, unsent } = await testDevice();
  const runner = begin();
  for (let trial = 0; trial < before; trial++) await runner.send({ type: "climb" });
  const left = duringWrite(() => page.dispatchEvent(cached("pagehide")));
  void runner.send({ type: "climb" });
  await left;
  localStorage.setItem("playpath.set-aside.damaged", "{");

  const store = nextPage();
  await endAbandoned(store, "another tab");
  vi.advanceTimersByTime(LEASE_MS);
  await endAbandoned(store, "another tab");
  expect(await unsent()).toEqual([...Array(before + 1).fill("trial"), "interrupted"]);
  expect(Object.keys(localStorage)).toEqual([]);
});
