import {
  finishDaily,
  loadRoom,
  openPrivateRoom,
  openService,
  readDailyBoard,
  readDailyOutlook,
  readRatingBoard,
  readRecoveryCode,
  recoverPlayer,
  registerPlayer,
  replaceRecoveryCode,
  settleRoom,
  startDaily,
  syncSave,
} from "@playpath/clinic";
import { syncInput } from "@playpath/clinic/inputs";
import { clubResult, openTestWorld } from "@playpath/clinic/testing";
import { calendarDay } from "@playpath/game-core";
import { ALL_CARDS, cardsAt, findSets } from "@playpath/game-core/cards";
import { enter } from "@playpath/game-core/cards/online";
import { clubRecordOf, DAILY_VERSION } from "@playpath/game-core/club";
import { simulateDaily } from "@playpath/game-core/simulation";
import { afterAll, describe, expect, it, onTestFinished } from "vitest";
import { createSave, RESULT_PREFIX } from "@/club/store/save";
import { createSyncer, NEVER_SYNCED } from "./sync";

const world = await openTestWorld();
afterAll(world.close);
const { service, clock, visitor } = world;

/** A browser's own save and syncer, before the real server. `link` can stand in their way. */
async function addDevice(...results) {
  const { credential } = await registerPlayer(visitor, 0);
  const stored = new Map();
  const save = createSave(() => ({
    length: stored.size,
    key: (index) => [...stored.keys()][index],
    getItem: (key) => stored.get(key),
    setItem: (key, text) => stored.set(key, text),
  }));
  save.addResults(results);
  let synced = NEVER_SYNCED;
  const ledgers = { read: () => synced, write: (next) => (synced = next) };
  const device = {
    save,
    stored,
    credential,
    link: (page) => page,
    player: () => service.player(credential),
    results: () => save.read().results,
    ids: () =>
      device
        .results()
        .map(({ id }) => id)
        .sort(),
    code: async () => (await readRecoveryCode(await device.player())).code,
    recover: async (code) => recoverPlayer(await device.player(), visitor, code),
    ...createSyncer(save, ledgers, async (page) =>
      device.link(await syncSave(await device.player(), visitor, syncInput.parse(page))),
    ),
  };
  await device.run();
  return device;
}

async function link(device, to) {
  await device.recover(await to.code());
  for (const each of [device, to]) await each.run();
}

const NO_NEWS = { after: null, results: [], look: {} };
const daily = (date, changes) =>
  clubResult(crypto.randomUUID(), { mode: { kind: "daily", date }, ...changes });

/** Folds a room's log by hand, and settles it twice as a restart would. */
async function playRoom(roomId, devices, script) {
  let log = await loadRoom(service.operator, roomId);
  const whos = await Promise.all(
    devices.map(async ({ player }) => `player:${(await player()).id}`),
  );
  const send = (input, seat) => {
    clock.now += 4_000;
    ({ log } = enter(log, { ...input, who: whos[seat], id: String(clock.now), at: clock.now }));
  };
  for (const seat of whos.keys())
    send({ type: "arrive", label: { kind: "player", name: "" } }, seat);
  script({
    send,
    deal: () => send({ type: "deal", deck: ALL_CARDS }),
    claim(seat) {
      const { board } = log.state.match.table;
      send(
        { type: "claim", round: log.state.round, cards: cardsAt(board, findSets(board)[0]) },
        seat,
      );
    },
  });
  await Promise.all([0, 1].map(() => settleRoom(service.operator, roomId, log)));
}

async function winRanked(winner, loser) {
  const players = [await winner.player(), await loser.player()];
  await playRoom(
    await world.pair("ranked", players, { targetScore: 1 }),
    [winner, loser],
    (room) => {
      room.deal();
      room.claim(0);
    },
  );
}

describe("leaderboards", () => {
  it("rate only those who have played ranked, and give a tie one rank", async () => {
    const [a, b, c, d, idle] = await Promise.all([0, 1, 2, 3, 4].map(() => addDevice()));
    expect(await readRatingBoard(visitor)).toEqual({ top: [], own: null, entrants: 0 });
    await winRanked(a, b);
    await winRanked(c, d);
    const { top, own } = await readRatingBoard(await b.player());
    expect(top.map(({ rank }) => rank)).toEqual([1, 1, 3, 3]);
    expect(top.filter((row) => row.own)).toEqual([own]);
    expect((await b.run()).standing).toEqual({ rating: own.value, rankedMatches: 1, rank: 3 });
    expect(await readRatingBoard(await idle.player())).toMatchObject({ own: null, entrants: 4 });
  });

  it("show a day's top 50, and the player's own row below them", async () => {
    const date = nextDay();
    const entries = [];
    for (let place = 0; place < 53; place++) {
      const { player } = await world.addPlayer();
      const { claims } = simulateDaily(date, 2_000 + 10 * Math.floor(place / 2));
      const run = { ...attemptAt(date), claims };
      await startDaily(player, run);
      entries.push({ player, run });
    }
    clock.now += 34_000;
    for (const { player, run } of entries) await finishDaily(player, run);
    const last = entries.at(-1).player;
    const { top, own, entrants } = await readDailyBoard(last, date);
    expect(top.map(({ rank }) => rank)).toEqual(
      Array.from({ length: 50 }, (_, i) => i + 1 - (i % 2)),
    );
    expect([own.rank, entrants, top.some((row) => row.own)]).toEqual([53, 53, false]);
    expect((await readDailyBoard(last, "2020-01-01")).top).toEqual([]);
  });
});

describe("the cloud save", () => {
  it("merges two devices in pages, with what each played before, and outlasts a restart", async () => {
    const many = (name) => Array.from({ length: 230 }, (_, index) => clubResult(name + index));
    const [home, school] = [await addDevice(...many("home")), await addDevice(...many("school"))];
    await link(school, home);
    home.save.addResult(clubResult("later"));
    for (const device of [home, school]) await device.run();
    expect(school.ids()).toHaveLength(461);
    expect(school.results()).toEqual(home.results());
    expect([home.hasNews(), school.hasNews()]).toEqual([false, false]);

    const code = await home.code();
    const restarted = openService(world);
    onTestFinished(restarted.close);
    const player = await restarted.player(school.credential);
    expect((await syncSave(player, visitor, NO_NEWS)).results).toEqual(
      many("home")
        .toSorted((a, b) => (a.id < b.id ? 1 : -1))
        .slice(0, 200),
    );
    expect(await readRecoveryCode(player)).toEqual({ code });
  });

  it("catches up after a lost answer, doubles nothing, and mends a damaged result", async () => {
    const device = await addDevice(clubResult("a"));
    device.save.addResult(clubResult("b"));
    device.link = () => Promise.reject(new Error("cut"));
    await expect(device.run()).rejects.toThrow("cut");
    expect(device.hasNews()).toBe(true);

    device.link = (page) => page;
    device.stored.set(`${RESULT_PREFIX}a`, "{");
    device.save.notice(null);
    await device.run();
    expect([device.ids(), device.save.read().damaged]).toEqual([["a", "b"], 0]);
    expect((await syncSave(await device.player(), visitor, NO_NEWS)).results).toHaveLength(2);
  });

  it("takes the good results of a page, and says what is wrong with the others", async () => {
    const { player } = await world.addPlayer();
    const good = clubResult("good");
    const results = [
      null,
      clubResult("stars", { stars: 4 }),
      clubResult("nul\u0000"),
      clubResult("won", { mode: { kind: "online", room: "ranked" } }),
      clubResult("online.room.1.1"),
      { ...good, note: "free text" },
      { ...good, stars: 3 },
    ];
    const page = await syncSave(player, visitor, { ...NO_NEWS, results });
    expect(page.results).toEqual([good]);
    expect(page.refused.map(({ problem }) => problem)).toEqual([
      "Not valid: its form.",
      "Not valid: stars.",
      "Not valid: id.",
      ...Array(2).fill("Only the server records online matches."),
    ]);
  });

  it("carries the latest name, back and table, and no other setting", async () => {
    const [home, school] = [await addDevice(), await addDevice()];
    home.save.change({ name: 107, table: "slate", method: "dwell" });
    school.save.change({ name: 5, back: "waves" });
    for (const device of [home, school]) await device.run();
    await link(school, home);
    const look = { name: 107, table: "slate", back: "waves" };
    expect(home.save.read().settings).toMatchObject({ ...look, method: "dwell" });
    expect(school.save.read().settings).toMatchObject({ ...look, method: "direct" });

    school.link = (page) => {
      school.save.change({ name: 3 });
      return page;
    };
    for (const device of [school, home]) await device.run();
    expect(home.save.read().settings.name).toBe(3);
  });

  it("holds every round played online, once, with its forfeits", async () => {
    const devices = [await addDevice(), await addDevice()];
    const rules = { boardSize: 12, penalty: "none", timeLimitMs: null, targetScore: 1 };
    const { roomId } = await openPrivateRoom(await devices[0].player(), rules);
    await playRoom(roomId, devices, ({ send, deal, claim }) => {
      send({ type: "start" }, 0);
      deal();
      claim(1);
      for (const seat of [0, 1]) send({ type: "rematch" }, seat);
      deal();
      send({ type: "leave", reason: "learner_stopped" }, 1);
    });
    for (const device of devices) await device.run();
    const mode = { kind: "online", room: "private" };
    expect(devices.map((device) => device.results())).toMatchObject([
      [
        { mode, reason: "stopped", verdict: "won" },
        { verdict: "lost", scores: [0, 1] },
      ],
      [
        { mode, reason: "stopped", verdict: "lost" },
        { verdict: "won", scores: [1, 0] },
      ],
    ]);
    const { statistics } = clubRecordOf(devices[1].results(), { now: clock.now, timeZone: "UTC" });
    expect(statistics).toMatchObject({ matches: 2, won: 1, lost: 1, sets: 1 });
  });

  it("keeps a streak that was played on two devices, across a flight that skips a date", async () => {
    const west = { timeZone: "Pacific/Honolulu", finishedAt: "2026-06-02T06:00:00.000Z" };
    const east = { timeZone: "Pacific/Auckland", finishedAt: "2026-06-02T20:00:00.000Z" };
    const home = await addDevice(daily("2026-06-01", west));
    await link(await addDevice(daily("2026-06-03", east)), home);
    const where = { now: Date.parse(east.finishedAt), timeZone: east.timeZone };
    expect(clubRecordOf(home.results(), where).daily.streak).toBe(2);
  });
});

describe("a recovery code", () => {
  it("is read however it is typed, and replacing it ends every code that the player had", async () => {
    const [home, school, third] = [
      await addDevice(clubResult("a")),
      await addDevice(),
      await addDevice(),
    ];
    const [code, schools] = [await home.code(), await school.code()];
    expect(code).toMatch(/^(\w{4}-){3}\w{4}$/);
    const typed = ` ${code.toLowerCase().replaceAll("-", " ").replaceAll("0", "o").replaceAll("1", "l")}`;
    expect(await school.recover(typed)).toMatchObject({ merged: true });
    expect(await school.recover(code)).toMatchObject({ merged: false });
    expect(await school.code()).toBe(code);
    await third.recover(schools);

    const fresh = await replaceRecoveryCode(await home.player());
    const stranger = await addDevice();
    for (const old of [code, schools])
      await expect(stranger.recover(old)).rejects.toThrow("not found");
    await third.run();
    expect([third.ids(), await third.code()]).toEqual([["a"], fresh.code]);
  });

  it("allows ten wrong tries", async () => {
    const [owner, guesser] = [await addDevice(), await addDevice()];
    for (let i = 0; i < 10; i++)
      await expect(guesser.recover("wrong")).rejects.toThrow("not found");
    await expect(guesser.recover(await owner.code())).rejects.toThrow("Too many wrong tries");
  });

  it("keeps the better-founded rating, and waits for a ranked match to end", async () => {
    const [fresh, veteran, rival] = [await addDevice(), await addDevice(), await addDevice()];
    await winRanked(rival, veteran);
    const { standing } = await veteran.run();
    const { entrants } = await readRatingBoard(visitor);
    await link(veteran, fresh);
    expect((await fresh.run()).standing).toEqual(standing);
    expect((await readRatingBoard(visitor)).entrants).toBe(entrants);

    await world.pair("ranked", [await rival.player(), await fresh.player()]);
    await expect(rival.recover(await fresh.code())).rejects.toThrow("Finish your ranked match");
  });
});

function nextDay() {
  const date = calendarDay(clock.now + 3 * 86_400_000, "UTC");
  clock.now = Date.parse(date);
  return date;
}

const attemptAt = (date) => ({ date, version: DAILY_VERSION, matchId: crypto.randomUUID() });

async function playDaily(player, date, setMs, attempt = attemptAt(date)) {
  await startDaily(player, attempt);
  const { claims, playedMs } = simulateDaily(date, setMs);
  clock.now += playedMs + 1_500;
  return finishDaily(player, { ...attempt, claims });
}

describe("the Daily Challenge", () => {
  it("ranks one attempt a day, even when two devices start at once", async () => {
    const date = nextDay();
    const { player } = await world.addPlayer();
    expect(await readDailyOutlook(player, attemptAt(date))).toEqual({ bar: null, matchId: null });
    const tries = [attemptAt(date), attemptAt(date)];
    const starts = await Promise.all(tries.map((attempt) => startDaily(player, attempt)));
    const [first, second] = starts[0].bar ? tries.toReversed() : tries;
    const verdict = { timeMs: 50_400, rank: 1, entrants: 1 };
    expect(await playDaily(player, date, 4_000, first)).toEqual(verdict);
    expect(await playDaily(player, date, 1_000, first)).toEqual(verdict);
    expect(await playDaily(player, date, 1_000, second)).toEqual({ fault: "second_try" });
    expect(await readDailyOutlook(player, second)).toEqual({
      bar: "second_try",
      matchId: first.matchId,
    });
  });

  it("runs the server's clock from the first start, through any reload", async () => {
    const attempt = attemptAt(nextDay());
    const { player } = await world.addPlayer();
    await startDaily(player, attempt);
    clock.now += 600_000;
    const { timeMs } = await playDaily(player, attempt.date, 4_000, attempt);
    expect(timeMs).toBe(600_000 + 50_400 + 1_500 - 5_000);
  });

  it("says why a result does not rank, and gives a refused one no second chance", async () => {
    const date = nextDay();
    const { player } = await world.addPlayer();
    const attempt = attemptAt(date);
    const { claims } = simulateDaily(date, 4_000);
    expect(await finishDaily(player, { ...attempt, claims })).toEqual({ fault: "not_registered" });
    expect(await playDaily(player, "2020-01-01", 4_000)).toEqual({ fault: "not_today" });
    expect(await startDaily(player, { ...attempt, version: 0 })).toEqual({ bar: "outdated" });
    expect(await playDaily(player, date, 100, attempt)).toEqual({ fault: "too_fast" });
    expect(await playDaily(player, date, 4_000, attempt)).toEqual({ fault: "too_fast" });
    expect((await readDailyBoard(player, date)).entrants).toBe(0);

    const playedOffline = await (await addDevice(daily(date))).player();
    expect(await playDaily(playedOffline, date, 4_000)).toEqual({ fault: "second_try" });
  });

  it("keeps the earlier of two merged players' tries", async () => {
    const date = nextDay();
    const [home, school] = [await addDevice(), await addDevice()];
    const { timeMs } = await playDaily(await school.player(), date, 9_000);
    await playDaily(await home.player(), date, 2_000);
    await link(school, home);
    const { top } = await readDailyBoard(await home.player(), date);
    expect(top).toMatchObject([{ value: timeMs, own: true }]);
  });

  it("is one challenge all through a day on which the clocks change", async () => {
    const date = "2026-10-25";
    const ranks = [];
    for (const time of ["00:00:00+01:00", "01:30:00+00:00", "23:59:50+00:00"]) {
      clock.now = Date.parse(`${date}T${time}`);
      const today = calendarDay(clock.now, "Europe/London");
      ranks.push(await playDaily((await world.addPlayer()).player, today, 4_000));
    }
    expect(ranks).toMatchObject([1, 2, 3].map((entrants) => ({ rank: 1, entrants })));
  });
});
