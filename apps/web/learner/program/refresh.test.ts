import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { sendUnsent } from "@/learner/recording/outbox";
import { CLOCKS, programOf, testDevice } from "@/learner/test-device";
import { Problem } from "@/shared/play/problem";
import { refreshProgram } from "./agenda";

const FORTNIGHT_MS = 14 * 24 * 60 * 60 * 1000;
const YEAR_MS = 26 * FORTNIGHT_MS;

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

test.each([
  ["a fortnight back", -FORTNIGHT_MS],
  ["a year on", YEAR_MS],
])("a clock set %s keeps no program alive, and is named as the cause", async (_way, jumpMs) => {
  const { refresh } = await offline();
  vi.setSystemTime(Date.now() + jumpMs);
  await expect(refresh()).rejects.toMatchObject({ kind: "clock" });
});

test.each([-7 * YEAR_MS, YEAR_MS])(
  "putting right a clock that was %i ms out leaves the program its days, and play its contact",
  async (errorMs) => {
    const { store, api, server, play } = await testDevice();
    const refresh = () => refreshProgram(store, api, "ash");
    const servedAt = Date.now();
    vi.spyOn(api, "program")
      .mockRejectedValue(new Problem("unreachable"))
      .mockResolvedValueOnce(programOf("ash", { servedAt }));
    vi.setSystemTime(servedAt + errorMs);
    await refresh();
    await play(1);

    vi.setSystemTime(servedAt + FORTNIGHT_MS - 1);
    await expect(refresh()).resolves.toBeUndefined();
    vi.setSystemTime(servedAt + FORTNIGHT_MS);
    await expect(refresh()).rejects.toMatchObject({ kind: "expired" });
    await sendUnsent(store, api);
    expect(server.uploads).toMatchObject([
      { contact: { serverAt: servedAt, deviceAt: servedAt + errorMs } },
    ]);
  },
);
