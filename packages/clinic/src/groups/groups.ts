import { MATCH_VERSION, STANDARD_RULES } from "@playpath/game-core/set";
import type { Guest, RoomSetup, Who } from "@playpath/game-core/set/online";
import { backendOf, type Operator, type StaffActor } from "../access/actor";
import { learnersOf, readRecord } from "../access/learner-scope";
import { forbidsPilots } from "../content/pilot";
import type { GroupInput } from "../inputs";
import { avatarOf, describeLearner } from "../learners/description";
import { Refusal } from "../refusal";
import { createRoom } from "../rooms/rooms";
import { idOf, learnersIn, whoOf } from "../rooms/who";
import { fromJson } from "../stored-json";
import { groupContent } from "./content";

/** A room from before an upgrade cannot be read, so nothing ever closes it. */
const OPEN_GROUPS = { kind: "group", closedAt: null, version: MATCH_VERSION } as const;

/** Opens a room for learners of this clinician's, who appear in it only as their avatars. */
export async function openGroup(actor: StaffActor, input: GroupInput) {
  const { db, now } = backendOf(actor);
  const { learnerIds, cooperative, clinicianPlays, boardSize, smallDeck, timeLimitMs } = input;
  const invited: Guest[] = [];
  for (const learnerId of learnerIds) {
    await readRecord(actor, { learnerId }, "group.invited", async (tx, learner) => {
      if (learner.archivedAt) {
        throw new Refusal("invalid", `${describeLearner(learner).name} is archived.`);
      }
      const { pilot } = await groupContent(tx, learner, actor, now());
      if (pilot && (await forbidsPilots(tx, actor))) {
        throw new Refusal(
          "invalid",
          "This clinic does not allow pilots, and this group lacks some sign-offs.",
        );
      }
      if (pilot && !input.acknowledgePilot) {
        throw new Refusal(
          "invalid",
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
  const { id } = await createRoom(db, {
    kind: "group",
    rules: { ...STANDARD_RULES, boardSize, fixedAttribute, timeLimitMs },
    invited,
    leader,
    cooperative,
    openedAt: now().getTime(),
    showUpBy: null,
  });
  return { roomId: id };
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
  });
  return groups.map(({ room, setup }) => ({
    roomId: room.id,
    openedAt: room.openedAt.toISOString(),
    cooperative: setup.cooperative,
    seats: setup.invited.flatMap(({ who }, index) => {
      const learner = learners.find(({ id }) => id === idOf(who));
      return learner ? { number: index + 1, learner: describeLearner(learner) } : [];
    }),
  }));
}

/** The newest open group of each of these learners who has one. */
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
