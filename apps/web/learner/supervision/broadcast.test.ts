import { EventEmitter } from "node:events";
import { LINES_A_FRAME, LIVE_TIMING } from "@playpath/game-core";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { CLOCKS, testDevice } from "@/learner/test-device";
import { broadcast } from "./broadcast";

beforeEach(() => {
  vi.useFakeTimers({ toFake: [...CLOCKS] });
  vi.stubGlobal("document", { querySelectorAll: () => [] });
});
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

function watch(runner) {
  const socket = Object.assign(new EventEmitter(), { connected: true });
  const frames = [];
  socket.on("live:frame", (frame) => frames.push(frame));
  broadcast({ socket, runner, scene: () => ({ activity: "climb" }), inSight: () => true });
  const stop = (changes = {}) =>
    new Promise((reply) => {
      const order = { name: "stop", chosen: [] };
      const expiresAt = performance.now() + LIVE_TIMING.commandMs;
      const command = { id: "one", playSessionId: runner.id, order, presentation: null, expiresAt };
      socket.emit("live:command", { ...command, ...changes }, reply);
    });
  return { socket, frames, stop };
}

test("a burst of play makes few frames, and each new watcher gets the whole log", async () => {
  const runner = (await testDevice()).begin();
  const { socket, frames } = watch(runner);
  const trials = LINES_A_FRAME + 5;
  for (let trial = 0; trial < trials; trial++) await runner.send({ type: "climb" });
  for (const _watcher of ["first", "second"]) {
    await vi.advanceTimersByTimeAsync(1_000);
    const sent = frames.splice(0).map(({ scene, log }) => [scene !== null, log.length]);
    expect(sent).toEqual([
      [true, LINES_A_FRAME],
      [false, 5],
    ]);
    socket.emit("live:watched", true);
  }
});

test("a command that was held up on the way, or is for other play, does nothing", async () => {
  const runner = (await testDevice()).begin();
  const { stop } = watch(runner);
  expect(await stop({ expiresAt: performance.now() - 1 })).toBe("undelivered");
  expect(await stop({ playSessionId: "another" })).toBe("undelivered");
  expect(runner.state().name).toBe("playing");
  expect(await stop()).toBe("done");
  expect(runner.state()).toMatchObject({ name: "ended", reason: "clinician_stop" });
});

test("a command that cannot be saved is not confirmed", async () => {
  vi.spyOn(console, "error").mockImplementation(() => {});
  const full = (journal) => ({ ...journal, write: () => Promise.reject(new Error("Full")) });
  const { stop } = watch((await testDevice()).begin({}, full));
  expect(await stop()).toBe("undelivered");
});

test("a page that goes away in mid-game says that play was interrupted", async () => {
  const { begin, page } = await testDevice();
  const { frames } = watch(begin());
  page.dispatchEvent(new Event("pagehide"));
  expect(frames.at(-1)).toMatchObject({ ended: "interrupted", offers: [] });
});
