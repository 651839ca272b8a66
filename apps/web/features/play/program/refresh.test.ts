import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { CLOCKS, testDevice } from "../test-device";
import { refreshProgram } from "./refresh";

const FORTNIGHT_MS = 14 * 24 * 60 * 60 * 1000;

beforeEach(() => vi.useFakeTimers({ toFake: [...CLOCKS] }));
afterEach(() => vi.useRealTimers());

async function offline() {
  const device = await testDevice();
  const refresh = () => refreshProgram(device.store, device.api, "ash");
  await refresh();
  device.server.failure = "unreachable";
  return { ...device, refresh };
}

test("a program expires after its days offline, loses no play, and renews online", async () => {
  const { server, refresh, play, unsent } = await offline();
  await play(1);
  vi.setSystemTime(Date.now() + FORTNIGHT_MS - 1);
  await expect(refresh()).resolves.toBeUndefined();
  vi.setSystemTime(Date.now() + 1);
  await expect(refresh()).rejects.toMatchObject({ kind: "expired" });
  expect(await unsent()).toEqual(["trial", "learner_stop"]);

  server.failure = null;
  await refresh();
  server.failure = "unreachable";
  await expect(refresh()).resolves.toBeUndefined();
});

test("a clock that has gone far back does not keep a program alive", async () => {
  const { refresh } = await offline();
  vi.setSystemTime(Date.now() - FORTNIGHT_MS);
  await expect(refresh()).rejects.toMatchObject({ kind: "expired" });
});
