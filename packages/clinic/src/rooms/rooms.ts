import { randomUUID } from "node:crypto";
import type { Transaction } from "@playpath/db";
import { normaliseCode } from "@playpath/game-core";
import { MATCH_VERSION, STANDARD_RULES } from "@playpath/game-core/cards";
import {
  type Guest,
  PAIRED_RULES,
  type PrivateRules,
  pairedSetup,
  type Queue,
  type RoomKind,
  type RoomSetup,
  type UnfinishedMatch,
  type Who,
} from "@playpath/game-core/cards/online";
import {
  backendOf,
  idOf,
  type Operator,
  type Participant,
  type PlayerActor,
  type Visitor,
  whoOf,
} from "../auth/actor";
import { newCode } from "../auth/keys";
import { readRecord } from "../auth/learner-scope";
import { notFound, Refusal } from "../base/refusal";
import { asJson, fromJson, lockRows } from "../base/rows";
import { lockPlayer, readPlayer } from "../club/players";
import { requireSpace } from "../club/storage";

const CODE_LENGTH = 6;
const MOST_OPEN_ROOMS = 20;
/** Each is held in memory for as long as it is open. */
const MOST_PRIVATE_ROOMS = 2_000;
const RETRY_MS = 10 * 60_000;

/** A room from before an upgrade cannot be read, so nothing ever closes it. */
export const OPEN_ROOMS = { closedAt: null, version: MATCH_VERSION } as const;

/** Only writes the room: it comes to life when the realtime service loads it. */
export function createRoom(tx: Transaction, setup: RoomSetup, code: string | null = null) {
  const { kind, invited, leader, openedAt } = setup;
  return tx.room.create({
    data: {
      kind,
      code,
      version: MATCH_VERSION,
      setup: asJson(setup),
      guests: [...new Set([...invited.map(({ who }) => who), leader ?? []].flat())],
      openedAt: new Date(openedAt),
    },
    select: { id: true },
  });
}

/** Asking twice gives one room, for as long as nobody has entered it. */
export async function openPrivateRoom(player: PlayerActor, chosen: PrivateRules) {
  const { db, now } = backendOf(player);
  const guests = [whoOf(player)];
  const own = { ...OPEN_ROOMS, guests: { hasSome: guests } };
  let code = newCode(CODE_LENGTH);
  while (await db.room.findUnique({ where: { code } })) code = newCode(CODE_LENGTH);

  const setup: RoomSetup = {
    kind: "private",
    rules: { ...STANDARD_RULES, ...chosen },
    invited: [],
    leader: null,
    cooperative: false,
    openedAt: now().getTime(),
    showUpBy: null,
  };
  return db.$transaction(async (tx) => {
    await lockPlayer(tx, player.id);
    const unentered = await tx.room.findFirst({
      where: {
        ...own,
        openedAt: { gt: new Date(setup.openedAt - RETRY_MS) },
        setup: { path: ["rules"], equals: asJson(setup.rules) },
        ticks: { none: {} },
      },
    });
    if (unentered?.code) return { roomId: unentered.id, code: unentered.code };
    if ((await tx.room.count({ where: own })) >= MOST_OPEN_ROOMS) {
      throw new Refusal("throttled", `A player can have at most ${MOST_OPEN_ROOMS} rooms open.`);
    }
    const anyones = { ...OPEN_ROOMS, kind: "private" };
    if ((await tx.room.count({ where: anyones })) >= MOST_PRIVATE_ROOMS) {
      throw new Refusal("throttled", `The Club can have ${MOST_PRIVATE_ROOMS} private rooms open.`);
    }
    await requireSpace(backendOf(player), "play", tx);
    const { id } = await createRoom(tx, setup, code);
    await tx.room.update({ where: { id }, data: { guests } });
    return { roomId: id, code };
  });
}

export async function findRoomByCode(visitor: Visitor, typed: string) {
  const { db, throttle } = backendOf(visitor);
  const room = await throttle({ address: `room ${visitor.address}` }, () =>
    db.room.findUnique({ where: { code: normaliseCode(typed) } }),
  );
  if (!room) throw notFound("Room");
  return { roomId: room.id };
}

/**
 * How this participant enters a room, which is not found unless they may. A private room's id is
 * known only to those who were given its code.
 */
export async function admitToRoom(actor: Participant, roomId: string) {
  const who = whoOf(actor);
  const room = await backendOf(actor).db.room.findUnique({ where: { id: roomId } });
  if (room?.kind === "private" && actor.kind === "player") {
    const { name } = await readPlayer(actor);
    return { guest: { who, label: { kind: "player", name } } satisfies Guest, code: room.code };
  }
  if (!room?.guests.includes(who)) throw notFound("Room");
  const setup = fromJson<RoomSetup>(room.setup);
  if (actor.kind === "staff") {
    for (const learnerId of learnersIn(setup)) {
      await readRecord(actor, { learnerId }, "group.watched", async () => null);
    }
  }
  const invited = setup.invited.find((guest) => guest.who === who);
  return { guest: invited ?? ({ who, label: { kind: "clinician" } } satisfies Guest), code: null };
}

/** No learner's id begins like this: it names no version of UUID. */
const VACANT = "00000000-0000-0000";

/** Stands in the seat of a learner who has been erased. */
export const vacantSeat = (): Who => `learner:${VACANT}${randomUUID().slice(VACANT.length)}`;

export const learnerSeats = ({ invited }: RoomSetup) =>
  invited.filter(({ label }) => label.kind === "learner").map(({ who }) => idOf(who));

export const learnersIn = (setup: RoomSetup) =>
  learnerSeats(setup).filter((id) => !id.startsWith(VACANT));

const UNFINISHED = { ...OPEN_ROOMS, kind: { in: Object.keys(PAIRED_RULES) } };

async function unfinishedOf(db: Transaction, playerId: string): Promise<UnfinishedMatch | null> {
  const room = await db.room.findFirst({
    where: { ...UNFINISHED, guests: { has: `player:${playerId}` } },
    orderBy: { openedAt: "asc" },
    select: { id: true, kind: true },
  });
  return room && { roomId: room.id, kind: room.kind as RoomKind };
}

/** The quick, ranked or tournament match that this player is in or is awaited at. */
export const findPairedMatch = (player: PlayerActor) =>
  unfinishedOf(backendOf(player).db, player.id);

/** For those of these players who have such a match, its room. */
export async function pairedRoomsOf(operator: Operator, playerIds: readonly string[]) {
  const ids = new Map(playerIds.map((id) => [`player:${id}`, id]));
  const rooms = await backendOf(operator).db.room.findMany({
    where: { ...UNFINISHED, guests: { hasSome: [...ids.keys()] } },
    orderBy: { openedAt: "desc" },
    select: { id: true, guests: true },
  });
  return new Map(
    rooms.flatMap((room) =>
      room.guests.flatMap((who) => ids.get(who) ?? []).map((id) => [id, room.id] as const),
    ),
  );
}

/**
 * Opens a match for two, and gives the room that each should go to. If one has a match already,
 * perhaps from another node, none is opened: they get that room, and the other gets null.
 */
export function pairPlayers(operator: Operator, queue: Queue, ids: readonly [string, string]) {
  const { db, now } = backendOf(operator);
  return db.$transaction(async (tx): Promise<(string | null)[]> => {
    await lockRows(tx, "Player", ids);
    const busy = [await unfinishedOf(tx, ids[0]), await unfinishedOf(tx, ids[1])];
    const players = await tx.player.findMany({ where: { id: { in: [...ids] } } });
    if (players.length < 2 || busy.some(Boolean)) return busy.map((one) => one?.roomId ?? null);

    const contenders = players.map(({ id, name, rating }) => ({ playerId: id, name, rating }));
    const { id } = await createRoom(tx, pairedSetup(queue, contenders, now().getTime()));
    return [id, id];
  });
}

export const readRatingChange = (player: PlayerActor, roomId: string) =>
  backendOf(player).db.ratingChange.findUnique({
    where: { roomId_playerId: { roomId, playerId: player.id } },
    select: { before: true, after: true },
  });
