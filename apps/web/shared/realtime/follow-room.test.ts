import { EventEmitter } from "node:events";
import { playTime } from "@playpath/game-core/cards";
import { expect, it, onTestFinished, vi } from "vitest";
import { followRoom } from "./follow-room";

it("holds the timer while there is no connection, and then shows the server's again", async () => {
  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(() => vi.useRealTimers());
  const view = { startsAt: null, seats: [], match: { clock: { bankedMs: 0, runningSince: 0 } } };
  const update = () => ({ roomId: "room", seq: 1, now: performance.now(), view });
  const socket = Object.assign(new EventEmitter(), {
    connected: true,
    emitWithAck: async () => ({ ok: true, value: { update: update() } }),
  });
  const follower = followRoom(socket, "room");
  const joined = () => new Promise((resolve) => follower.subscribe(resolve));
  const shownAfter = (ms) => {
    vi.advanceTimersByTime(ms);
    return playTime(follower.state().view.match.clock, performance.now());
  };
  await joined();
  const before = shownAfter(5_000);
  socket.emit("disconnect");
  expect(shownAfter(9_000)).toBe(before);
  socket.emit("connect");
  await joined();
  expect(shownAfter(1_000)).toBe(before + 10_000);
});
