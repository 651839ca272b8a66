import type { Tournament, TournamentMatch, Transaction } from "@playpath/db";
import { DAY_MS } from "@playpath/game-core";
import { MATCH_VERSION } from "@playpath/game-core/cards";
import {
  bracketOf,
  type Contender,
  championOf,
  dueToPlay,
  ENTRANTS,
  nextStarts,
  pairedSetup,
  type Schedule,
  seatGoingThrough,
  type TournamentView,
} from "@playpath/game-core/cards/online";
import { backendOf, type Operator, type PlayerActor } from "../auth/actor";
import { conflict, notFound, Refusal } from "../base/refusal";
import { asJson, fromJson, lockRows } from "../base/rows";
import { requireSpace } from "../club/storage";
import { loadRoom } from "./log-store";
import { createRoom } from "./rooms";

type Stored = Tournament & { readonly matches: readonly TournamentMatch[] };

/** A tournament's seeds, best first, and its bracket as it stands. Both are empty before the draw. */
function readDraw({ seeds: stored, matches }: Stored) {
  const seeds = fromJson<Contender[]>(stored);
  const played = matches.filter(({ decided }) => decided);
  return { seeds, bracket: seeds.length > 0 ? bracketOf(seeds.length, played) : [] };
}

const OPEN_AHEAD = 3;
const SHOWN_FOR_MS = DAY_MS;

const unentered = (startsAt: number): TournamentView => ({
  startsAt,
  status: "open",
  entrants: 0,
  entered: false,
  seeds: [],
  ownSeed: null,
  bracket: [],
});

/** Those to come, those under way and those of the past day, earliest first. */
export async function listTournaments(player: PlayerActor, schedule: Schedule) {
  const { db, now } = backendOf(player);
  const at = now().getTime();
  const stored = await db.tournament.findMany({
    where: {
      OR: [{ status: "running" }, { startsAt: { gt: new Date(at - SHOWN_FOR_MS) } }],
      entries: { some: {} },
    },
    include: { matches: true, entries: { select: { playerId: true } } },
  });
  const views = stored.map((tournament): TournamentView => {
    const { seeds, bracket } = readDraw(tournament);
    return {
      startsAt: tournament.startsAt.getTime(),
      status: tournament.status as TournamentView["status"],
      entrants: seeds.length || tournament.entries.length,
      entered: tournament.entries.some(({ playerId }) => playerId === player.id),
      seeds: seeds.map(({ name, rating }) => ({ name, rating })),
      ownSeed: seeds.findIndex(({ playerId }) => playerId === player.id) + 1 || null,
      bracket,
    };
  });
  const empty = nextStarts(schedule, at, OPEN_AHEAD)
    .filter((start) => !views.some(({ startsAt }) => startsAt === start))
    .map(unentered);
  return [...views, ...empty].sort((a, b) => a.startsAt - b.startsAt);
}

/**
 * Enters or withdraws. A tournament is stored when its first player enters, and from then on is
 * held even if the schedule changes.
 */
export async function setTournamentEntry(
  player: PlayerActor,
  schedule: Schedule,
  wish: { startsAt: number; entered: boolean },
): Promise<void> {
  const { db, now } = backendOf(player);
  const startsAt = new Date(wish.startsAt);
  const closed = conflict("That tournament has already started.");
  if (startsAt <= now()) throw closed;
  if (nextStarts(schedule, now().getTime(), OPEN_AHEAD).includes(wish.startsAt)) {
    await db.tournament.createMany({ data: { startsAt }, skipDuplicates: true });
  }

  await db.$transaction(async (tx) => {
    const [tournament] = await tx.$queryRaw<{ id: string; status: string }[]>`
      SELECT id::text, status FROM "Tournament"
      WHERE "startsAt" = ${startsAt.toISOString()}::timestamptz FOR NO KEY UPDATE`;
    if (!tournament) throw notFound("Tournament");
    if (tournament.status !== "open") throw closed;
    const entry = { tournamentId: tournament.id, playerId: player.id };
    if (!wish.entered) {
      await tx.tournamentEntry.deleteMany({ where: entry });
      return;
    }
    const others = { tournamentId: tournament.id, playerId: { not: player.id } };
    if ((await tx.tournamentEntry.count({ where: others })) >= ENTRANTS.max) {
      throw new Refusal("throttled", `A tournament takes at most ${ENTRANTS.max} players.`);
    }
    await requireSpace(backendOf(player), "play", tx);
    const data = { ...entry, enteredAt: now() };
    await tx.tournamentEntry.createMany({ data, skipDuplicates: true });
  });
}

/** Any later than this, and its entrants have stopped waiting. */
const LATEST_START_MS = 15 * 60_000;

/** Copies the winner out of each room that has closed. The log gives every node the same one. */
async function recordResults(operator: Operator): Promise<void> {
  const { db } = backendOf(operator);
  const undecided = await db.tournamentMatch.findMany({
    where: { decided: false },
    include: { room: { select: { closedAt: true, version: true } } },
  });
  for (const { roomId, seeds, room } of undecided) {
    const where = { roomId, decided: false };
    // A log from before an upgrade cannot be read, so that match is played afresh.
    if (room.version !== MATCH_VERSION) await db.tournamentMatch.deleteMany({ where });
    else if (room.closedAt) {
      const { result } = (await loadRoom(operator, roomId)).state;
      const seat = seatGoingThrough(result?.placings ?? []);
      const winner = seat === null ? null : (seeds[seat - 1] ?? null);
      await db.tournamentMatch.updateMany({ where, data: { decided: true, winner } });
    }
  }
}

/** Equal ratings are seeded in order of entry. */
async function draw(tx: Transaction, tournamentId: string, lateMs: number) {
  const entries = await tx.tournamentEntry.findMany({
    where: { tournamentId },
    include: { player: { select: { name: true, rating: true } } },
    orderBy: [{ player: { rating: "desc" } }, { enteredAt: "asc" }, { playerId: "asc" }],
  });
  if (entries.length < ENTRANTS.min) return { status: "too_few" };
  if (lateMs > LATEST_START_MS) return { status: "missed" };
  const seeds = entries.map(({ playerId, player }) => ({ playerId, ...player }));
  return { status: "running", seeds: asJson(seeds) };
}

/** Under the tournament's lock, so that two nodes take turns and the second finds nothing to do. */
async function advance(tx: Transaction, id: string, now: number): Promise<void> {
  await lockRows(tx, "Tournament", [id]);
  const whole = { where: { id }, include: { matches: true } };
  let tournament = await tx.tournament.findUniqueOrThrow(whole);
  if (tournament.status === "open") {
    const data = await draw(tx, id, now - tournament.startsAt.getTime());
    tournament = await tx.tournament.update({ ...whole, data });
  }
  if (tournament.status !== "running") return;

  const { seeds, bracket } = readDraw(tournament);
  for (const fixture of bracket.flat()) {
    const { round, slot } = fixture;
    const due = dueToPlay(fixture);
    if (!due || tournament.matches.some((one) => one.round === round && one.slot === slot))
      continue;
    const players = due.flatMap((seed) => seeds[seed - 1] ?? []);
    const room = await createRoom(tx, pairedSetup("tournament", players, now));
    await tx.tournamentMatch.create({
      data: { tournamentId: id, round, slot, seeds: due, roomId: room.id },
    });
  }
  if (championOf(bracket) !== "undecided") {
    await tx.tournament.update({ where: { id }, data: { status: "finished" } });
  }
}

/** Does whatever is due in every tournament, once. Gives the rooms of the matches still undecided. */
export async function advanceTournaments(operator: Operator): Promise<string[]> {
  const { db, now } = backendOf(operator);
  const active = await db.tournament.findMany({
    where: { status: { in: ["open", "running"] }, startsAt: { lte: now() } },
    select: { id: true },
  });
  if (active.length === 0) return [];

  await recordResults(operator);
  for (const { id } of active) await db.$transaction((tx) => advance(tx, id, now().getTime()));
  const undecided = await db.tournamentMatch.findMany({ where: { decided: false } });
  return undecided.map(({ roomId }) => roomId);
}
