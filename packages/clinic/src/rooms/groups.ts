import type { Learner, Transaction } from "@playpath/db";
import { isolate } from "@playpath/game-core";
import { STANDARD_RULES } from "@playpath/game-core/cards";
import {
  GROUP_ACTIVITY,
  type Guest,
  type RoomSetup,
  type Who,
} from "@playpath/game-core/cards/online";
import { backendOf, idOf, type Operator, type StaffActor, whoOf } from "../auth/actor";
import { learnersOf, readRecord } from "../auth/learner-scope";
import { invalid } from "../base/refusal";
import { fromJson, lockRows } from "../base/rows";
import { forbidsPilots } from "../content/pilot";
import { isWithdrawn } from "../learners/consent";
import { avatarOf, describeLearner } from "../learners/description";
import { isStopped } from "../play/holds";
import { groupContent, settingsOf } from "./group-play";
import type { GroupInput } from "./inputs";
import { createRoom, learnersIn, OPEN_ROOMS } from "./rooms";

const OPEN_GROUPS = { ...OPEN_ROOMS, kind: "group" } as const;

/** Why this learner cannot be given a seat, if they cannot. */
async function obstacleFor(tx: Transaction, actor: StaffActor, learner: Learner) {
  if (learner.archivedAt) return "is archived.";
  if (await isWithdrawn(tx, learner.id, "practice")) {
    return "cannot join a group: consent to practice was withdrawn. Record a new consent first.";
  }
  if (await isStopped(tx, learner.id)) {
    return "was stopped for distress. Let them back first, from Today.";
  }
  const other = await tx.room.findFirst({
    where: { ...OPEN_GROUPS, guests: { has: `learner:${learner.id}` } },
  });
  if (!other) return null;
  return other.guests.includes(whoOf(actor))
    ? "already has a seat in one of your open groups. Close that group first."
    : "already has a seat in a colleague's open group. It closes when they close it, or after an hour without use.";
}

/** Opens a room for learners of this clinician's, who appear in it only as their avatars. */
export async function openGroup(actor: StaffActor, input: GroupInput) {
  const { db, now } = backendOf(actor);
  const { learnerIds, cooperative, clinicianPlays, boardSize, smallDeck, timeLimitMs } = input;
  const invited: Guest[] = [];
  for (const learnerId of learnerIds) {
    await readRecord(actor, { learnerId }, "group.invited", async (tx, learner) => {
      const { pilot } = await groupContent(tx, learner, actor, now());
      if (pilot && (await forbidsPilots(tx, actor))) {
        throw invalid("This clinic does not allow pilots, and this group lacks some sign-offs.");
      }
      if (pilot && !input.acknowledgePilot) {
        throw invalid(
          "SET or a learner's language lacks some sign-offs. Acknowledge that it is a pilot.",
        );
      }
      const label = { kind: "learner", avatar: avatarOf(learner) } as const;
      invited.push({ who: `learner:${learner.id}`, label });
    });
  }
  const leader = whoOf(actor);
  if (clinicianPlays) invited.push({ who: leader, label: { kind: "clinician" } });

  const fixedAttribute = smallDeck ? "shading" : null;
  const setup: RoomSetup = {
    kind: "group",
    rules: { ...STANDARD_RULES, boardSize, fixedAttribute, timeLimitMs },
    invited,
    leader,
    cooperative,
    openedAt: now().getTime(),
    showUpBy: null,
  };
  return db.$transaction(async (tx) => {
    // Two groups that are opened at once take turns.
    await lockRows(tx, "Learner", learnerIds);
    for (const learner of await tx.learner.findMany({ where: { id: { in: learnerIds } } })) {
      const obstacle = await obstacleFor(tx, actor, learner);
      if (obstacle) throw invalid(`${isolate(describeLearner(learner).name)} ${obstacle}`);
    }
    return { roomId: (await createRoom(tx, setup)).id };
  });
}

/** The open groups that this clinician leads, with who has which seat: a room never says. */
export async function listGroups(actor: StaffActor) {
  const { db } = backendOf(actor);
  const scope = learnersOf(actor);
  const rooms = await db.room.findMany({
    where: { ...OPEN_GROUPS, guests: { has: whoOf(actor) } },
    orderBy: { openedAt: "desc" },
  });
  const groups = rooms.map((room) => ({ room, setup: fromJson<RoomSetup>(room.setup) }));
  const learners = await db.learner.findMany({
    where: { AND: [scope, { id: { in: groups.flatMap(({ setup }) => learnersIn(setup)) } }] },
    include: { _count: { select: { devices: { where: { link: { revokedAt: null } } } } } },
  });
  return groups.map(({ room, setup }) => ({
    roomId: room.id,
    openedAt: room.openedAt.toISOString(),
    cooperative: setup.cooperative,
    seats: setup.invited.flatMap(({ who }, index) => {
      const learner = learners.find(({ id }) => id === idOf(who));
      if (!learner) return [];
      const linked = learner._count.devices > 0;
      return { number: index + 1, learner: describeLearner(learner), linked };
    }),
  }));
}

/** This clinician's learners who are connected to a group that has been running since then. */
export async function inGroupsNow(actor: StaffActor, runningSince: Date) {
  const { db } = backendOf(actor);
  const rooms = await db.room.findMany({
    where: { ...OPEN_GROUPS, ranAt: { gte: runningSince } },
    orderBy: { openedAt: "asc" },
  });
  const seats = rooms.flatMap((room) => {
    const setup = fromJson<RoomSetup>(room.setup);
    const here = setup.invited.filter((_, index) => room.present.includes(index + 1));
    return learnersIn({ ...setup, invited: here }).map((learnerId) => ({ learnerId, room, setup }));
  });
  if (seats.length === 0) return [];
  const learners = await db.learner.findMany({
    where: { AND: [learnersOf(actor), { id: { in: seats.map(({ learnerId }) => learnerId) } }] },
    include: { playSessions: { where: { activity: GROUP_ACTIVITY, stopReason: null } } },
  });
  return seats.flatMap(({ learnerId, room, setup }) => {
    const learner = learners.find(({ id }) => id === learnerId);
    if (!learner) return [];
    const round = learner.playSessions.find(({ startedAt }) => startedAt >= room.openedAt);
    return {
      learner: describeLearner(learner),
      assignmentId: null,
      group: { roomId: room.id, own: setup.leader === whoOf(actor) },
      activity: GROUP_ACTIVITY as typeof GROUP_ACTIVITY,
      settings: settingsOf(setup),
      since: (round?.startedAt ?? room.openedAt).toISOString(),
      playSessionId: round?.id ?? null,
    };
  });
}

/** The open group of each of these learners who has one. */
export async function groupInvitations(operator: Operator, learnerIds: readonly string[]) {
  const guests = learnerIds.map((id): Who => `learner:${id}`);
  const rooms = await backendOf(operator).db.room.findMany({
    where: { ...OPEN_GROUPS, guests: { hasSome: guests } },
    orderBy: { openedAt: "asc" },
  });
  return new Map(
    rooms.flatMap(({ id, setup }) =>
      learnersIn(fromJson<RoomSetup>(setup)).map((learnerId) => [learnerId, id] as const),
    ),
  );
}
