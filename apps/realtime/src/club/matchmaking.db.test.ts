import { readPlayer } from "@playpath/clinic";
import { openTestWorld } from "@playpath/clinic/testing";
import { nextStarts, readSchedule, SHOW_UP_MS } from "@playpath/game-core/cards/online";
import { afterAll, describe, expect, it } from "vitest";
import { startRealtime } from "../server";
import { seatBot } from "../testing/bot";
import { connectTo, next } from "../testing/sockets";

const world = await openTestWorld();
const tournaments = readSchedule("18:00");
const startNode = () => startRealtime({ service: world.service, port: 0, tournaments });
let node = await startNode();
afterAll(async () => {
  await node.close();
  await world.close();
});

const SLOWLY = { timeout: 60_000, interval: 200 };
const RULES = { boardSize: 9, penalty: "time", timeLimitMs: null, targetScore: 3 };

function online(account, on = node) {
  const socket = connectTo(on, "/club", { credential: account.credential });
  socket.on("probe", (answer) => answer());
  const send = (message, request = null) => socket.emitWithAck(message, request);
  async function ask(message, request) {
    const reply = await send(message, request);
    return reply.ok ? reply.value : reply.problem;
  }
  const unfinished = async () => (await ask("lobby:status")).unfinished;
  return { ...account, socket, send, ask, unfinished, matched: next(socket, "matched") };
}

async function rated(...ratings) {
  const accounts = ratings.map((rating) => world.addPlayer(`Rated ${rating}`, rating));
  return (await Promise.all(accounts)).map((account) => online(account));
}

async function queue(name, ...players) {
  for (const one of players) expect(await one.ask("queue:join", { queue: name })).toBeNull();
}

async function play(players, roomId) {
  const bots = await Promise.all(players.map(({ socket }) => seatBot(socket, roomId)));
  await bots[0].until(({ phase }) => phase === "starting");
  world.clock.now = bots[0].view().startsAt;
  await Promise.all(bots.map((bot) => bot.until(({ phase }) => phase === "playing")));
  return bots;
}

async function win(bot) {
  while (bot.view().phase === "playing") {
    await bot.claim();
    // A claim on every tick would be at the limit on messages.
    await new Promise((resolve) => setTimeout(resolve, 30));
  }
}

describe("a private room", () => {
  it("opens once for a double click or a retry, and anew for other rules or once entered", async () => {
    const [host] = await rated(1200);
    const open = (changes) => host.ask("private:open", { ...RULES, ...changes });
    const [first, twin] = await Promise.all([open(), open()]);
    expect([twin, await open()]).toEqual([first, first]);
    expect((await open({ targetScore: 26 })).roomId).not.toBe(first.roomId);
    await seatBot(host.socket, first.roomId);
    expect((await open()).roomId).not.toBe(first.roomId);
  });

  it("opens with checked rules, is found by its code, and calls back whoever plays in it", async () => {
    const [host, guest] = await rated(1200, 1200);
    expect(await host.send("private:open", { ...RULES, boardSize: 10 })).toMatchObject({
      problem: "invalid",
      message: expect.stringContaining("boardSize"),
    });
    const { roomId, code } = await host.ask("private:open", RULES);
    expect(await guest.ask("private:find", { code: "nowhere" })).toBe("not_found");
    expect(await guest.ask("private:find", { code: code.toLowerCase() })).toEqual({ roomId });

    const bot = await seatBot(host.socket, roomId);
    await seatBot(guest.socket, roomId);
    await bot.act({ type: "start" });
    const [playing] = await play([host, guest], roomId);
    expect(playing.view().rules).toMatchObject(RULES);
    expect(await guest.ask("queue:join", { queue: "quick" })).toEqual({ roomId, kind: "private" });
  });
});

describe("the queues", () => {
  it("pair two for a quick match, and none who has cancelled, gone or moved", async () => {
    const [cancels, goes, moves, first, second] = await rated(1200, 1200, 1200, 1200, 1200);
    await Promise.all([cancels.ask("queue:join", { queue: "quick" }), cancels.ask("queue:leave")]);
    await queue("quick", goes);
    goes.socket.close();
    await queue("ranked", moves);
    const displaced = next(moves.socket, "displaced");
    await queue("ranked", online(moves));
    await displaced;

    await queue("quick", first, second);
    world.clock.now += 5_000;
    const roomId = await first.matched;
    expect(await second.matched).toBe(roomId);
    expect([await cancels.unfinished(), await moves.unfinished()]).toEqual([null, null]);
    expect(await first.ask("queue:join", { queue: "ranked" })).toEqual({ roomId, kind: "quick" });

    await win((await play([first, second], roomId))[0]);
    await expect.poll(first.unfinished, SLOWLY).toBeNull();
    expect(await first.ask("rating:change", { roomId })).toBeNull();
  });

  it("widen a ranked search with waiting, and tell each player their rating's change", async () => {
    const [low, high, ...equals] = await rated(1200, 1500, 2000, 2010);
    await queue("ranked", low, high, ...equals);
    await equals[0].matched;
    expect(await low.unfinished()).toBeNull();

    world.clock.now += 20_000;
    const roomId = await low.matched;
    const [, bot] = await play([low, high], roomId);
    const { rules, seats } = bot.view();
    expect(rules).toMatchObject({ penalty: "point", timeLimitMs: 600_000 });
    expect(seats.map(({ label }) => label.rating).sort()).toEqual([1200, 1500]);
    await bot.act({ type: "leave", reason: "learner_stop" });
    await expect
      .poll(() => low.ask("rating:change", { roomId }), SLOWLY)
      .toEqual({ before: 1200, after: 1234 });
  });
});

describe("a tournament", () => {
  const upcoming = () => nextStarts(tournaments, world.clock.now, 1)[0];
  const enter = (one, startsAt, entered = true) =>
    one.ask("tournament:entry", { startsAt, entered });
  const seenBy = async (one, startsAt) =>
    (await one.ask("tournament:list")).find((view) => view.startsAt === startsAt);

  it("takes five through byes, no-shows, a restart and a second node to one champion", async () => {
    const startsAt = upcoming();
    const [withdraws, ...entrants] = await rated(1900, 1100, 1200, 1300, 1400, 1500);
    for (const one of [withdraws, ...entrants, entrants[0]]) await enter(one, startsAt);
    await enter(withdraws, startsAt, false);
    expect(await enter(withdraws, startsAt + 1)).toBe("not_found");
    expect(await seenBy(withdraws, startsAt)).toMatchObject({ entrants: 5, entered: false });

    world.clock.now = startsAt;
    await expect.poll(entrants[0].unfinished, SLOWLY).toMatchObject({ kind: "tournament" });
    expect(await enter(withdraws, startsAt)).toBe("conflict");

    await node.close();
    const other = await startNode();
    node = await startNode();
    const [fifth, fourth, third, second] = entrants.slice(0, 4).map((one) => online(one));
    const first = online(entrants[4], other);
    expect(await first.unfinished()).toBeNull();

    // The third seed comes and the second does not. Neither the fourth nor the fifth does.
    for (const one of [fourth, second]) expect(await one.unfinished()).not.toBeNull();
    await seatBot(third.socket, (await third.unfinished()).roomId);
    world.clock.now = startsAt + SHOW_UP_MS.tournament;
    await expect.poll(first.unfinished, SLOWLY).not.toBeNull();
    const { roomId } = await first.unfinished();
    await win((await play([third, first], roomId))[0]);

    await expect.poll(async () => (await seenBy(fifth, startsAt)).status, SLOWLY).toBe("finished");
    const { bracket, seeds, ownSeed } = await seenBy(third, startsAt);
    expect(bracket.map((round) => round.map(({ winner }) => winner))).toEqual([
      [1, "nobody", 2, 3],
      [1, 3],
      [3],
    ]);
    expect([ownSeed, seeds[2]]).toEqual([3, { name: "Rated 1300", rating: 1300 }]);
    // Each node closes the room in its own time.
    for (const one of [first, third]) await expect.poll(one.unfinished, SLOWLY).toBeNull();
    expect(await readPlayer(third.player)).toMatchObject({ rating: 1300, rankedMatches: 0 });
    await other.close();
  });

  it.each([
    ["too_few", [1200], 0],
    ["missed", [1200, 1200], 3_600_000],
  ])("is called off as %s", async (status, ratings, lateMs) => {
    const startsAt = upcoming();
    const players = await rated(...ratings);
    for (const one of players) await enter(one, startsAt);
    world.clock.now = startsAt + lateMs;
    await expect.poll(() => seenBy(players[0], startsAt), SLOWLY).toMatchObject({ status });
  });
});
