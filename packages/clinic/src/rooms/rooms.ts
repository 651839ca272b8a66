import { randomUUID } from "node:crypto";
import type { Transaction } from "@playpath/db";
import { normaliseCode } from "@playpath/game-core";
import { MATCH_VERSION, STANDARD_RULES } from "@playpath/game-core/cards";
import type { Guest, PrivateRules, RoomSetup, Who } from "@playpath/game-core/cards/online";
import {
  backendOf,
  idOf,
  type Participant,
  type PlayerActor,
  type Visitor,
  whoOf,
} from "../auth/actor";
import { newCode } from "../auth/keys";
import { readRecord } from "../auth/learner-scope";
import { notFound, Refusal } from "../base/refusal";
import { asJson, fromJson } from "../base/stored-json";
import { lockPlayer, readPlayer } from "../club/players";
import { requireSpace } from "../club/storage";

const CODE_LENGTH = 6;
const MOST_OPEN_ROOMS = 20;
/** Each is held in memory for as long as it is open. */
const MOST_PRIVATE_ROOMS = 2_000;
const RETRY_MS = 10 * 60_000;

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
  const own = { closedAt: null, version: MATCH_VERSION, guests: { hasSome: guests } };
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
    const anyones = { closedAt: null, version: MATCH_VERSION, kind: "private" };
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
