import {
  ENTRANTS,
  nextStarts,
  type Schedule,
  type TournamentView,
} from "@playpath/game-core/cards/online";
import { backendOf, type PlayerActor } from "../../auth/actor";
import { notFound, Refusal } from "../../base/refusal";
import { requireSpace } from "../../club/storage";
import { readDraw } from "./draw";

const OPEN_AHEAD = 3;
const SHOWN_FOR_MS = 24 * 60 * 60_000;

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
  const closed = new Refusal("conflict", "That tournament has already started.");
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
