import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { CLOCKS, testDevice } from "@/learner/test-device";
import { RENEWAL_MS } from "@/shared/play/runner";
import { endAbandoned, LEASE_MS, watchLeases } from "./journal";

beforeEach(() => vi.useFakeTimers({ toFake: [...CLOCKS] }));
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

async function midPlay() {
  const device = await testDevice();
  const runner = device.begin();
  await runner.send({ type: "climb" });
  return { ...device, runner };
}

test("a tab that keeps renewing keeps its play session", async () => {
  const { store, runner, unsent } = await midPlay();
  for (let waited = 0; waited < 3 * LEASE_MS; waited += RENEWAL_MS) {
    vi.advanceTimersByTime(RENEWAL_MS);
    await runner.send({ type: "tick" });
    await endAbandoned(store, "another tab");
  }
  expect(await unsent()).toEqual(["trial"]);
});

test("after a quick reload, the new page ends the old play session when its lease expires", async () => {
  const { store, unsent } = await midPlay();
  vi.clearAllTimers();
  watchLeases(store, "the reloaded tab");
  expect(await unsent()).toEqual(["trial"]);
  await vi.advanceTimersByTimeAsync(LEASE_MS);
  expect(await unsent()).toEqual(["trial", "interrupted"]);
});

test.each([
  ["forward", LEASE_MS],
  ["back", -86_400_000],
])("two tabs append one ending between them, with the clock gone %s", async (_way, shiftMs) => {
  const { store, unsent } = await midPlay();
  vi.setSystemTime(Date.now() + shiftMs);
  await Promise.all([endAbandoned(store, "second"), endAbandoned(store, "third")]);
  expect(await unsent()).toEqual(["trial", "interrupted"]);
});

test("a frozen tab that wakes after its play session was ended adds nothing to it", async () => {
  vi.spyOn(console, "error").mockImplementation(() => {});
  const { store, runner, unsent } = await midPlay();
  vi.setSystemTime(Date.now() + LEASE_MS);
  await endAbandoned(store, "another tab");
  await runner.send({ type: "climb" });
  expect(runner.state()).toEqual({ name: "halted", problem: "taken_over" });
  expect(await unsent()).toEqual(["trial", "interrupted"]);
});

test("a tablet that wakes with no other tab open plays on", async () => {
  const { store, runner, unsent } = await midPlay();
  vi.setSystemTime(Date.now() + 100 * LEASE_MS);
  await endAbandoned(store, "this tab");
  await runner.send({ type: "climb" });
  expect(await unsent()).toEqual(["trial", "trial"]);
});
