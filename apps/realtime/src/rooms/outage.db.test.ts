import { lastRunning, openPrivateRoom } from "@playpath/clinic";
import { openTestWorld } from "@playpath/clinic/testing";
import { afterAll, expect, it, onTestFinished } from "vitest";
import { startRealtime } from "../server";
import { seatBot } from "../testing/bot";
import { connectTo } from "../testing/sockets";

const world = await openTestWorld();
afterAll(world.close);
const { service, clock } = world;

it("stops a timed match's clock for as long as the service is down", async () => {
  const players = [await world.addPlayer(), await world.addPlayer()];
  const { roomId } = await openPrivateRoom(players[0].player, { timeLimitMs: 120_000 });
  const seat = (node, { credential }) => seatBot(connectTo(node, "/club", { credential }), roomId);
  const first = await startRealtime({ service, port: 0 });
  const host = await seat(first, players[0]);
  await seat(first, players[1]);
  await host.act({ type: "start" });
  clock.now = host.view().startsAt;
  await host.until(({ match }) => match);

  // Twenty seconds of thought leave nothing in the log.
  clock.now += 20_000;
  const ranUntil = async () => (await lastRunning(service.operator, [roomId])).get(roomId);
  await expect.poll(ranUntil, { timeout: 60_000 }).toBe(clock.now);
  await first.close();
  clock.now += 600_000;

  const second = await startRealtime({ service, port: 0 });
  onTestFinished(second.close);
  const back = await seat(second, players[0]);
  clock.now += 1_000;
  expect(await back.claim()).toBe("set");
  expect(back.view().match.lastClaim).toMatchObject({ at: 21_000, tookMs: 21_000 });
});
