import { randomUUID } from "node:crypto";
import {
  findRoomByCode,
  loadRoom,
  openPrivateRoom,
  openService,
  readPlayer,
  settleRoom,
} from "@playpath/clinic";
import { log } from "@playpath/clinic/telemetry";
import { openTestWorld } from "@playpath/clinic/testing";
import { isSet } from "@playpath/game-core/cards";
import { GRACE_MS, patched } from "@playpath/game-core/cards/online";
import { afterAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { startRealtime } from "../server";
import { seatBot } from "../testing/bot";
import { cableTo } from "../testing/cable";
import { connectTo, next } from "../testing/sockets";

const world = await openTestWorld();
const cable = await cableTo(world.databaseUrl);
const service = openService({ ...world, databaseUrl: cable.url, now: world.service.now });
const node = await startRealtime({ service, port: 0 });
afterAll(async () => {
  await node.close();
  await service.close();
  cable.close();
  await world.close();
});

const SLOWLY = { timeout: 60_000 };
const club = ({ credential }, on = node, options = {}) =>
  connectTo(on, "/club", { credential }, options);
const addPlayers = (count) => Promise.all(Array.from({ length: count }, () => world.addPlayer()));
const ratings = (players) =>
  Promise.all(players.map(async ({ player }) => (await readPlayer(player)).rating));

async function dealt(bots) {
  await bots[0].until(({ phase }) => phase === "starting");
  world.clock.now = bots[0].view().startsAt;
  await Promise.all(bots.map((bot) => bot.until(({ phase }) => phase === "playing")));
}

async function match(kind = "ranked", nodes = [node, node]) {
  const players = await addPlayers(2);
  const actors = players.map(({ player }) => player);
  const roomId = await world.pair(kind, actors, { penalty: "point" });
  const bots = await Promise.all(players.map((one, i) => seatBot(club(one, nodes[i]), roomId)));
  await dealt(bots);
  return { players, roomId, bots };
}

/** Every bot goes for a set at once, again and again. Gives how many each was told it had won. */
async function raceToTheEnd(bots) {
  return Promise.all(
    bots.map(async (bot) => {
      let sets = 0;
      while (bot.view().phase === "playing") {
        if ((await bot.claim()) === "set") sets++;
        // A claim on every tick would be at the limit on messages.
        await new Promise((resolve) => setTimeout(resolve, 30));
      }
      return sets;
    }),
  );
}

describe("bots over real sockets", () => {
  it("play a whole ranked match, which moves their ratings exactly once", async () => {
    const { players, roomId, bots } = await match();
    await raceToTheEnd([bots[0]]);
    await bots[1].until(({ closed }) => closed);
    expect(bots[1].view()).toEqual(bots[0].view());
    await expect.poll(() => ratings(players), SLOWLY).toEqual([1220, 1180]);

    const folded = await loadRoom(service.operator, roomId);
    await Promise.all([1, 2, 3].map(() => settleRoom(service.operator, roomId, folded)));
    expect(await ratings(players)).toEqual([1220, 1180]);
    expect(JSON.stringify(bots.map(({ heard }) => heard))).not.toMatch(
      new RegExp(`"deck"|"seed"|"random"|${players[0].player.id}`),
    );
  });

  it("who ask for patches get an unbroken chain of them, and end at the same view", async () => {
    const { roomId, bots } = await match();
    const [whole, { socket }] = bots;
    let held = (await socket.emitWithAck("room:join", { roomId, patches: true })).value.update;
    const gaps = [];
    function apply({ since, seq, changes }) {
      if (since !== held.seq) gaps.push(since);
      held = { seq, view: patched(held.view, changes) };
    }
    socket.on("patch", apply).on("room", () => gaps.push("a whole view"));

    const action = { type: "claim", round: 1, cards: whole.aSet() };
    const { value } = await socket.emitWithAck("room:command", {
      roomId,
      id: randomUUID(),
      action,
    });
    apply(value.patch);
    expect(JSON.stringify(value.patch).length).toBeLessThan(JSON.stringify(held.view).length / 2);
    await whole.until(({ match }) => match.lastClaim);
    await raceToTheEnd([whole]);
    await whole.until(({ closed }) => closed);
    await expect.poll(() => held.view, SLOWLY).toEqual(whole.view());
    expect(gaps).toEqual([]);
  });

  it("race through a private room of four, agree on every set, and play again", async () => {
    const players = await addPlayers(4);
    const { code } = await openPrivateRoom(players[0].player, { penalty: "point" });
    const typed = ` ${code.slice(0, 3)}-${code.slice(3)} `.toLowerCase();
    const { roomId } = await findRoomByCode(world.visitor, typed);
    const bots = [];
    for (const player of players) bots.push(await seatBot(club(player), roomId));
    expect(await bots[0].act({ type: "start" })).toBe("done");
    await dealt(bots);

    const won = await raceToTheEnd(bots);
    for (const bot of bots) expect(bot.scores()).toEqual(won);
    const left = bots[0].view().match.outcome.leftover + bots[0].view().match.cardsInDeck;
    expect(3 * won.reduce((a, b) => a + b) + left).toBe(81);
    expect(await ratings(players)).toEqual([1200, 1200, 1200, 1200]);

    await Promise.all(bots.map((bot) => bot.act({ type: "rematch" })));
    await dealt(bots);
    expect([bots[3].view().round, bots[3].scores()]).toEqual([2, [0, 0, 0, 0]]);
  });

  it("have every claim checked, and a repeated one counted once", async () => {
    const { bots } = await match();
    const [a, b, ...others] = bots[0].view().match.board;
    expect(await bots[0].claim([a, b, others.find((c) => !isSet([a, b, c]))])).toBe("not_a_set");
    const [cards, id] = [bots[1].aSet(), randomUUID()];
    const twice = await Promise.all([bots[1].claim(cards, id), bots[1].claim(cards, id)]);
    expect([...twice, await bots[1].claim(cards, id)]).toEqual(["set", "set", "set"]);
    expect(bots[1].scores()).toEqual([-1, 1]);
  });

  it("resume after a drop with the exact state, or forfeit after 30 s", async () => {
    const { players, roomId, bots } = await match();
    const [stayer, leaver] = bots;
    await leaver.claim();
    leaver.socket.close();
    await stayer.until(({ seats }) => seats[1].status === "away");
    expect(stayer.view().seats[1].until).toBe(world.clock.now + GRACE_MS);
    await stayer.claim();
    world.clock.now += GRACE_MS - 1;
    const back = await seatBot(club(players[1]), roomId);
    expect(back.view().match).toEqual(stayer.view().match);

    back.socket.close();
    await stayer.until(
      ({ seats }) => seats[1].status === "away" && seats[1].until > world.clock.now + 1,
    );
    world.clock.now += GRACE_MS;
    await stayer.until(({ closed }) => closed);
    expect(stayer.view().result).toMatchObject({
      reason: "forfeit",
      placings: [{ rank: 1 }, { rank: 2, forfeited: true }],
    });
    await expect.poll(() => ratings(players), SLOWLY).toEqual([1220, 1180]);
  });

  it("can play one match through two nodes, and no valid claim is refused", async () => {
    const other = await startRealtime({ service: world.service, port: 0 });
    onTestFinished(other.close);
    const { bots } = await match("quick", [node, other]);
    for (let turn = 0; turn < 4; turn++) {
      const [mover, watcher] = turn % 2 ? bots : bots.toReversed();
      // The mover's node has yet to hear of the cards that the watcher's has just dealt.
      expect(await mover.claim(watcher.aSet())).toBe("set");
    }
    await bots[1].until(() => `${bots[1].scores()}` === "2,2");
  });
});

describe("when the database fails", () => {
  function quietly() {
    const logged = vi.spyOn(log, "error").mockImplementation(() => {});
    onTestFinished(() => {
      cable.mend();
      logged.mockRestore();
    });
    return () =>
      expect.poll(() => logged.mock.calls.join(), SLOWLY).toContain("Saving rooms failed");
  }

  it("nothing is acknowledged or shown, and then claims resolve in order of arrival", async () => {
    const { bots } = await match();
    const untilFailing = quietly();
    const answers = [];
    const cards = bots[0].aSet();
    cable.cut();
    const first = bots[1].claim(cards).then((outcome) => answers.push(`second seat: ${outcome}`));
    // An answer that needs no database shows that the claim before it has arrived.
    await bots[1].socket.emitWithAck("room:join", "malformed");
    const second = bots[0].claim(cards).then((outcome) => answers.push(`first seat: ${outcome}`));
    await bots[0].socket.emitWithAck("room:join", "malformed");
    await untilFailing();
    expect([answers, bots[0].scores()]).toEqual([[], [0, 0]]);

    cable.mend();
    await Promise.all([first, second]);
    expect(answers.sort()).toEqual(["first seat: stale", "second seat: set"]);
    expect(bots[0].scores()).toEqual([0, 1]);
  });

  it("a claim whose commit went unheard is not doubled", async () => {
    const { bots, roomId } = await match();
    const untilFailing = quietly();
    cable.loseNextAnswerTo('INSERT INTO "RoomTick"');
    expect(await bots[0].claim()).toBe("set");
    await untilFailing();
    const { events } = await loadRoom(world.service.operator, roomId);
    expect(events.filter(({ type }) => type === "claimed")).toHaveLength(1);
  });

  it("nobody forfeits for being unable to reconnect", async () => {
    const { players, roomId, bots } = await match();
    const untilFailing = quietly();
    bots[1].socket.close();
    await bots[0].until(({ seats }) => seats[1].status === "away");
    cable.cut();
    await untilFailing();
    world.clock.now += 2 * GRACE_MS;
    cable.mend();
    expect(await (await seatBot(club(players[1]), roomId)).claim()).toBe("set");
  });
});

it("whoever parts before their join is answered is not seated", async () => {
  const [player] = await addPlayers(1);
  const { roomId } = await openPrivateRoom(player.player, {});
  const socket = club(player);
  await next(socket, "connect");
  const joining = socket.emitWithAck("room:join", { roomId });
  socket.emit("room:part", null);
  expect(await joining).toMatchObject({ ok: false, problem: "conflict" });
  expect((await loadRoom(service.operator, roomId)).state.seats).toEqual([]);
});

it("a bad message is refused, and disturbs no room", async () => {
  const { roomId, bots } = await match();
  const [stranger] = await addPlayers(1);
  const intruder = await seatBot(club(stranger), roomId);
  expect(intruder.joined).toMatchObject({ ok: false, problem: "not_found" });
  expect(await intruder.act({ type: "claim", round: 1, cards: bots[0].aSet() })).toBe("forbidden");

  const { clinician } = await world.addClinic();
  const { roomId: privateRoom } = await openPrivateRoom(stranger.player, {});
  const { credential } = await world.enrol(clinician);
  const learner = await seatBot(connectTo(node, "/", { credential }), privateRoom);
  expect(learner.joined).toMatchObject({ ok: false, problem: "not_found" });

  for (const action of [
    null,
    { type: "deal", deck: [] },
    { type: "claim", round: 1, cards: [99] },
  ]) {
    expect(await bots[0].act(action)).toBe("invalid");
  }
  expect(await bots[0].act({ type: "close" })).toBe("refused");
  intruder.socket.emit("room:command").emit("room:join", {}, "no callback").emit("unknown");

  const oversized = next(intruder.socket, "disconnect");
  intruder.socket.emit("room:join", "x".repeat(17_000));
  const flooder = club(stranger);
  await next(flooder, "connect");
  const flooded = next(flooder, "disconnect");
  for (let sent = 0; sent < 50; sent++) flooder.emit("room:part", null);
  const foreign = club(stranger, node, { extraHeaders: { origin: "https://elsewhere.example" } });
  const forged = club({ credential });
  await Promise.all([
    oversized,
    flooded,
    next(foreign, "connect_error"),
    next(forged, "connect_error"),
  ]);

  expect([await bots[1].claim(), intruder.heard]).toEqual(["set", [intruder.joined]]);
});
