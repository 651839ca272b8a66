import { once } from "node:events";
import { createServer } from "node:http";
import { openPrivateRoom, readClubSpace, syncSave } from "@playpath/clinic";
import { clubResult, openTestWorld } from "@playpath/clinic/testing";
import { Server } from "socket.io";
import { Manager } from "socket.io-client";
import { afterAll, expect, it, onTestFinished } from "vitest";
import { startRealtime } from "../server";
import { limitConnections } from "../sockets/admission";
import { seatBot } from "../testing/bot";
import { connectTo, next } from "../testing/sockets";

const RULES = { boardSize: 12, penalty: "none", timeLimitMs: null, targetScore: null };

const club = { bytes: 1e9, saveResults: 20_000 };
const world = await openTestWorld({ club });
afterAll(world.close);
const { service } = world;
const { clinician } = await world.addClinic();

async function start(options) {
  const realtime = await startRealtime({ service, port: 0, ...options });
  onTestFinished(realtime.close);
  return realtime;
}

const from = (address) => ({ extraHeaders: { "x-forwarded-for": address } });

const outcomeOf = (socket) =>
  Promise.race([
    next(socket, "connect").then(() => "connected"),
    next(socket, "connect_error").then(({ message }) => message),
  ]);

it("bounds sockets for a player, for an address and in all, and never a learner's", async () => {
  const realtime = await start({ clubSockets: { player: 2, address: 3, all: 4 } });
  const [a, b] = [await world.addPlayer(), await world.addPlayer()];
  const open = ({ credential }, address) =>
    connectTo(realtime, "/club", { credential }, from(address));
  const first = open(a, "school");
  expect(await outcomeOf(first)).toBe("connected");
  for (const [player, address, outcome] of [
    [a, "school", /connected/],
    [a, "home", /A player can have at most 2/],
    [b, "school", /connected/],
    [b, "school", /A network can have 3/],
    [b, "home", /connected/],
    [await world.addPlayer(), "home", /The Club can have at most 4/],
  ]) {
    expect(await outcomeOf(open(player, address))).toMatch(outcome);
  }
  const { credential } = await world.enrol(clinician);
  expect(await outcomeOf(connectTo(realtime, "/", { credential }, from("school")))).toBe(
    "connected",
  );
  first.close();
  await expect.poll(() => outcomeOf(open(a, "school")), { timeout: 20_000 }).toBe("connected");
});

it("closes the oldest of too many connections that name nobody, and one that keeps knocking", async () => {
  const http = createServer();
  const io = new Server(http);
  io.use(() => {});
  limitConnections(io, { address: 2, all: 3 });
  await once(http.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => io.close());
  const closed = [];
  async function open(name) {
    const options = { transports: ["websocket"], reconnection: false, ...from(name[0]) };
    const line = new Manager(`http://127.0.0.1:${http.address().port}`, options);
    line.on("close", () => closed.push(name));
    await next(line, "open");
    return line;
  }
  for (const name of ["b1", "a1", "a2", "a3"]) await open(name);
  await expect.poll(() => closed).toEqual(["a1"]);
  const last = await open("c1");
  await expect.poll(() => closed).toEqual(["a1", "b1"]);
  for (let knock = 0; knock < 6; knock++) last.engine.write("0");
  await expect.poll(() => closed).toEqual(["a1", "b1", "c1"]);
});

it("closes a player's socket for a flood of answers to nothing", async () => {
  const socket = connectTo(
    await start(),
    "/club",
    await world.addPlayer().then(({ credential }) => ({ credential })),
  );
  await next(socket, "connect");
  for (let id = 0; id < 500; id++) socket.io.engine.write(`3/club,${id}[]`);
  expect(await next(socket, "disconnect")).toMatch(/transport/);
});

it("when full starts no match and says so, lets one under way go on, and stops at the ceiling", async () => {
  const realtime = await start();
  const players = [await world.addPlayer(), await world.addPlayer()];
  const sockets = players.map(({ credential }) => connectTo(realtime, "/club", { credential }));
  const results = Array.from({ length: 100 }, (_, id) => clubResult(`${id}`));
  await syncSave(players[0].player, world.visitor, { after: null, results, look: {} });
  const { roomId } = await openPrivateRoom(players[0].player, RULES);
  const [host, guest] = [await seatBot(sockets[0], roomId), await seatBot(sockets[1], roomId)];
  await host.act({ type: "start" });
  world.clock.now += 4_000;
  await host.until(({ phase }) => phase === "playing");
  const { usedBytes } = await readClubSpace(service.operator);

  club.bytes = usedBytes / 0.91;
  expect(await next(host.socket, "full")).toBe(true);
  expect(await host.claim()).toBe("set");
  expect(await host.act({ type: "rematch" })).toBe("no_space");
  const { credential } = await world.addPlayer();
  const newcomer = connectTo(realtime, "/club", { credential });
  expect(await next(newcomer, "full")).toBe(true);
  for (const [message, request] of [
    ["queue:join", { queue: "quick" }],
    ["private:open", RULES],
  ]) {
    expect(await newcomer.emitWithAck(message, request)).toMatchObject({ problem: "no_space" });
  }

  club.bytes = usedBytes;
  const stale = { type: "claim", round: 99, cards: host.aSet() };
  await expect.poll(() => host.act(stale), { timeout: 20_000, interval: 200 }).toBe("no_space");
  expect(await guest.act({ type: "leave", reason: "learner_stop" })).toBe("done");
  club.bytes = 1e9;
  expect(await next(newcomer, "full")).toBe(false);
});
