import type { Transaction } from "@playpath/db";
import { MATCH_VERSION } from "@playpath/game-core/cards";
import {
  championOf,
  dueToPlay,
  ENTRANTS,
  pairedSetup,
  seatGoingThrough,
} from "@playpath/game-core/cards/online";
import { backendOf, type Operator } from "../../auth/actor";
import { asJson } from "../../base/stored-json";
import { loadRoom } from "../log-store";
import { createRoom } from "../rooms";
import { readDraw } from "./draw";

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
  await tx.$executeRaw`SELECT FROM "Tournament" WHERE id = ${id}::uuid FOR NO KEY UPDATE`;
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
