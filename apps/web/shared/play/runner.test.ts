import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { CLOCKS, testDevice } from "@/learner/test-device";
import { RENEWAL_MS } from "./runner";

beforeEach(() => vi.useFakeTimers({ toFake: [...CLOCKS] }));
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

test("the screen moves on only once the step is saved", async () => {
  const { begin, unsent } = await testDevice();
  let release = () => {};
  const disk = new Promise((resolve) => (release = resolve));
  const runner = begin({}, (journal) => ({
    ...journal,
    write: (entry) => disk.then(() => journal.write(entry)),
  }));
  const sent = runner.send({ type: "climb" });
  await vi.advanceTimersByTimeAsync(500);
  expect(runner.state().view).toEqual({ level: 0 });

  release();
  await sent;
  expect(runner.state().view).toEqual({ level: 1 });
  expect(await unsent()).toEqual(["trial"]);
});

test("inputs keep the time and order in which they happened, however long they queue", async () => {
  const { begin, db } = await testDevice();
  const runner = begin();
  const [at, wall] = [performance.now(), Date.now()];
  runner.send({ type: "climb", note: "first" });
  vi.advanceTimersByTime(40);
  const sent = runner.send({ type: "climb", note: "second" });
  vi.advanceTimersByTime(900);
  await sent;
  expect((await db.getAll("outbox")).flatMap((event) => event.inputs)).toEqual([
    { type: "climb", note: "first", at, wall },
    { type: "climb", note: "second", at: at + 40, wall: wall + 40 },
  ]);
});

test("a timer that fires early is set again", async () => {
  const { begin } = await testDevice();
  const runner = begin({ settings: { limitMs: 1000 } });
  await runner.send({ type: "climb" });
  vi.spyOn(performance, "now").mockReturnValueOnce(performance.now() + 999.5);
  await vi.advanceTimersByTimeAsync(1000);
  expect(runner.state().name).toBe("playing");
  await vi.waitFor(() =>
    expect(runner.state()).toMatchObject({ name: "ended", reason: "completed" }),
  );
});

test("a failed write stops play, keeps none of the step, and saves it once there is room", async () => {
  vi.spyOn(console, "error").mockImplementation(() => {});
  const { begin, unsent, db } = await testDevice();
  const runner = begin();
  await runner.send({ type: "climb" });
  const { put } = IDBObjectStore.prototype;
  const full = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (value) {
    if (this.name === "outbox") throw new DOMException("Full", "QuotaExceededError");
    return put.call(this, value);
  });
  await runner.send({ type: "climb" });
  await runner.send({ type: "climb" });
  expect(runner.state()).toEqual({ name: "halted", problem: "not_saved" });
  expect(await unsent()).toEqual(["trial"]);
  expect(await db.getAll("sittings")).toMatchObject([{ ending: [{ seq: 1 }] }]);

  full.mockRestore();
  await vi.advanceTimersByTimeAsync(RENEWAL_MS);
  await vi.waitFor(() =>
    expect(runner.state()).toMatchObject({ name: "ended", reason: "interrupted" }),
  );
  expect(await unsent()).toEqual(["trial", "trial", "interrupted"]);
});

test("a play session ends once, and leaves no timer behind", async () => {
  const { begin, unsent } = await testDevice();
  const runner = begin({ settings: { limitMs: 1000 } });
  runner.send({ type: "climb" });
  runner.send({ type: "stop", reason: "distress" });
  await runner.send({ type: "stop", reason: "learner_stop" });
  expect(await unsent()).toEqual(["trial", "distress"]);
  expect(vi.getTimerCount()).toBe(0);
});
