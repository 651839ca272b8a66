import { randomUUID } from "node:crypto";
import { ALL_CARDS } from "@playpath/game-core/cards";
import { DAILY_VERSION } from "@playpath/game-core/club";
import { afterAll, beforeEach, describe, expect, it, onTestFinished } from "vitest";
import { backendOf } from "../auth/actor";
import { answerOnce } from "../auth/receipts";
import { startJobs } from "../jobs/worker";
import { appendTicks } from "../rooms/log-store";
import { openPrivateRoom } from "../rooms/rooms";
import { setTournamentEntry } from "../rooms/tournaments";
import { openService } from "../service";
import { clubResult, openTestWorld } from "../testing";
import { readDailyOutlook, startDaily } from "./leaderboards";
import { registerPlayer } from "./players";
import { readRecoveryCode, recoverPlayer } from "./recovery";
import { syncSave } from "./saves";
import { readClubSpace, readClubStorage, tidyClub } from "./storage";

const DAY_MS = 24 * 60 * 60_000;
const FULL = "The Club's storage on this server is full.";
const RULES = { boardSize: 12, penalty: "none", timeLimitMs: null, targetScore: null };
const ROOMY = { bytes: 1e9, saveResults: 20_000, folder: undefined };

const club = { ...ROOMY };
const world = await openTestWorld({ club });
afterAll(world.close);
const { service, visitor, clock } = world;
const { db, newResults } = backendOf(service.operator);
const { clinician, admin } = await world.addClinic();

beforeEach(async () => {
  Object.assign(club, ROOMY);
  for (const table of ["tournament", "room", "player", "receipt"]) await db[table].deleteMany();
});

const used = async () => (await readClubSpace(service.operator)).usedBytes;
const results = (count) => Array.from({ length: count }, () => clubResult(randomUUID()));
const sync = (player, page = [], from = visitor) =>
  syncSave(player, from, { after: null, results: page, look: {} });
const addPlayer = async () => (await world.addPlayer()).player;
const today = () => ({
  date: new Date(clock.now).toISOString().slice(0, 10),
  version: DAILY_VERSION,
  matchId: randomUUID(),
});
function enterTournament(player) {
  const startsAt = (Math.floor(clock.now / DAY_MS) + 1) * DAY_MS;
  const everyMidnight = [0, 1, 2, 3, 4, 5, 6].map((day) => day * DAY_MS);
  return setTournamentEntry(player, everyMidnight, { startsAt, entered: true });
}
const deal = (roomId, seq) => ({ roomId, seq, entries: [{ type: "deal", deck: ALL_CARDS }] });

describe("the count", () => {
  it("rises with each thing that a visitor can store, and is nothing once all have gone", async () => {
    expect(await used()).toBe(0);
    const player = await addPlayer();
    let roomId = "";
    for (const store of [
      () => registerPlayer(visitor, 0),
      () => sync(player, results(1)),
      () => readRecoveryCode(player),
      () => startDaily(player, today()),
      () => enterTournament(player),
      async () => ({ roomId } = await openPrivateRoom(player, RULES)),
      () => appendTicks(service.operator, [deal(roomId, 1)]),
      () => answerOnce(visitor, randomUUID(), async () => ({ status: 200, body: "" })),
    ]) {
      const before = await used();
      await store();
      expect(await used(), String(store)).toBeGreaterThan(before);
    }
    const counted = await used();
    await tidyClub(service.operator);
    expect([await used(), await db.clubUsage.count()]).toEqual([counted, 1]);
    for (const table of ["room", "player", "receipt"]) await db[table].deleteMany();
    expect(await used()).toBe(0);
  });

  it("leaves out a group's log, staff's receipts and a visitor's failed batch", async () => {
    await appendTicks(service.operator, [deal(await world.pair("group", []), 1)]);
    await answerOnce(clinician, randomUUID(), async () => ({ status: 200, body: "" }));
    await answerOnce(visitor, randomUUID(), async () => ({ status: 207, body: "" }));
    expect([await used(), await db.receipt.count()]).toEqual([0, 1]);
  });

  it("is no less than the largest results and a room's log take on disk", async () => {
    const onDisk = async () => {
      const [{ bytes }] = await db.$queryRaw`SELECT (pg_total_relation_size('"PlayerResult"')
        + pg_total_relation_size('"RoomTick"'))::float8 AS bytes`;
      return bytes;
    };
    const most = Number.MAX_SAFE_INTEGER;
    const counts =
      "score sets wrongClaims hintsUsed hintedSets streak bestStreak fastestSetMs findingMs";
    const all = (names) => Object.fromEntries(names.split(" ").map((name) => [name, most]));
    const long = () => (randomUUID() + randomUUID()).padEnd(80, "x");
    const figures = { ...all(counts), errors: all("number colour shading shape") };
    const largest = () =>
      clubResult(long(), { timeZone: long(), scores: Array(8).fill(most), figures });
    const player = await addPlayer();
    const { roomId } = await openPrivateRoom(player, RULES);
    const claim = () => ({ type: "claim", round: 1, cards: [1, 2, 3], id: randomUUID(), at: 1e12 });
    let seq = 0;
    const tick = () => ({
      roomId,
      seq: ++seq,
      entries: [{ ...claim(), who: `player:${player.id}` }],
    });

    for (const store of [
      async () =>
        expect((await sync(player, Array.from({ length: 200 }, largest))).refused).toEqual([]),
      () => appendTicks(service.operator, Array.from({ length: 200 }, tick)),
    ]) {
      const before = [await used(), await onDisk()];
      for (let page = 0; page < 10; page++) await store();
      expect((await used()) - before[0]).toBeGreaterThan((await onDisk()) - before[1]);
    }
  });
});

describe("at the ceiling", () => {
  async function expectNoNewPlay(player) {
    const before = await used();
    expect((await sync(player, results(1))).refused).toEqual([{ index: 0, problem: FULL }]);
    expect((await readDailyOutlook(player, today())).bar).toBe("no_space");
    expect(await startDaily(player, today())).toEqual({ bar: "no_space" });
    await expect(openPrivateRoom(player, RULES)).rejects.toThrow(FULL);
    await expect(enterTournament(player)).rejects.toThrow(FULL);
    expect(await used()).toBe(before);
  }

  it("every node refuses new play, and what was saved can still be read and reached", async () => {
    club.bytes = 355_000;
    const { player, credential } = await world.addPlayer();
    const saved = results(180);
    await sync(player, saved);
    await expectNoNewPlay(player);
    const { databaseUrl, secret } = world;
    const other = openService({ databaseUrl, secret, club, now: service.now });
    onTestFinished(other.close);
    await expectNoNewPlay(await other.player(credential));

    expect(await sync(player, saved)).toMatchObject({ results: saved, refused: [] });
    const tablet = await service.player((await registerPlayer(visitor, 0)).credential);
    await recoverPlayer(tablet, visitor, (await readRecoveryCode(player)).code);
    expect((await sync(tablet)).results).toEqual(saved);
    expect(await readClubStorage(admin)).toMatchObject({ isFull: true, players: 1 });

    club.bytes = await used();
    await expect(registerPlayer(visitor, 0)).rejects.toThrow(FULL);
    club.bytes *= 2;
    expect((await sync(player, results(1))).refused).toEqual([]);
  });

  it("or with the disk nearly full, the clinic still records", async () => {
    const player = await addPlayer();
    // A real file system with no room.
    club.folder = process.platform === "linux" ? "/proc" : "/dev";
    await expectNoNewPlay(player);
    await expect(registerPlayer(visitor, 0)).rejects.toThrow(FULL);
    expect(await readClubStorage(admin)).toMatchObject({ isFull: true, isDiskLow: true });
    await (await world.enrol(clinician)).playAndUpload();
  });

  it("of one save, neither an upload nor a merge takes it further", async () => {
    club.saveResults = 3;
    const [player, other] = [await addPlayer(), await addPlayer()];
    const page = await sync(player, results(4));
    expect(page.results).toHaveLength(3);
    expect(page.refused).toEqual([{ index: 3, problem: "A save holds at most 3 results." }]);
    const own = [...results(1), page.results[0]];
    await sync(other, own);
    const { code } = await readRecoveryCode(player);
    await expect(recoverPlayer(other, visitor, code)).rejects.toThrow("over 3 results");
    expect((await sync(other)).results).toEqual(own);
  });

  it("of one network's day, others still save", async () => {
    const [player, school] = [await addPlayer(), service.visitor("school")];
    await newResults.penalty("school", 49_999);
    expect((await sync(player, results(1), school)).refused).toEqual([]);
    expect((await sync(player, results(1), school)).refused[0].problem).toMatch(/One network/);
    expect((await sync(player, results(1))).refused).toEqual([]);
  });
});

describe("an idle player", () => {
  it("expires later the more they have to lose, and never while they keep coming", async () => {
    const names = ["empty", "guest", "coded", "rated", "regular"];
    const all = Object.fromEntries(
      await Promise.all(names.map(async (name) => [name, await world.addPlayer(name)])),
    );
    await sync(all.guest.player, results(1));
    await readRecoveryCode(all.coded.player);
    await db.player.update({ where: { id: all.rated.player.id }, data: { rankedMatches: 1 } });
    const start = clock.now;
    for (const [days, gone] of [
      [29, 0],
      [31, 1],
      [179, 1],
      [181, 2],
      [1094, 2],
      [1096, 4],
    ]) {
      clock.now = start + days * DAY_MS;
      await service.player(all.regular.credential);
      await tidyClub(service.operator);
      const left = (await db.player.findMany()).map(({ name }) => name);
      expect(left.sort(), `after ${days} days`).toEqual(names.slice(gone).sort());
    }
  });

  it("stays until their tournament is over, and is then deleted by the job", async () => {
    await enterTournament(await addPlayer());
    clock.now += 31 * DAY_MS;
    await tidyClub(service.operator);
    expect(await db.player.count()).toBe(1);
    await db.tournament.updateMany({ data: { status: "too_few" } });
    onTestFinished(await startJobs({ databaseUrl: world.databaseUrl, operator: service.operator }));
    await expect.poll(used, { timeout: 30_000 }).toBe(0);
    expect(await db.tournament.count()).toBe(0);
  });
});
