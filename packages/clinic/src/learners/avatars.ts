// A learner who cannot read finds their own page by its avatar, so no two on a caseload or on a
// device may share one. A caseload can outgrow the avatars, and then it falls to the devices.
// Whatever else, nobody gets one that their safeguards exclude.

import type { Learner, Transaction } from "@playpath/db";
import { AVATARS, type AvatarName, groupBy, rarestAvatar } from "@playpath/game-core";
import { isExcluded } from "@playpath/game-core/language";
import { backendOf, type DeviceActor, type StaffActor } from "../auth/actor";
import { auditEach } from "../auth/audit";
import { lockLearner } from "../auth/learner-scope";
import { invalid } from "../base/refusal";
import { lockName } from "../base/rows";
import { avatarOf } from "./description";

type Actor = StaffActor | DeviceActor;
type Exclusions = Pick<Learner, "excludedConcepts" | "excludedCategories">;

const BY_CATEGORY: Record<string, readonly AvatarName[]> = {
  animal: ["fish", "turtle", "rabbit", "snail", "panda", "squirrel", "beetle", "paw"],
  vehicle: ["sailboat", "rocket", "plane", "tractor", "helicopter", "scooter"],
  toy: ["balloon", "dice", "puzzle"],
};
const CATEGORY_OF = new Map(
  Object.entries(BY_CATEGORY).flatMap(([category, names]) => names.map((name) => [name, category])),
);

/** An avatar stands for the concept of its own name, which may be one that the clinic has added. */
const excludes = (exclusions: Exclusions, name: AvatarName) =>
  isExcluded(exclusions, { key: name, category: CATEGORY_OF.get(name) ?? "" });

/** The avatars in use on every caseload that these learners are on. */
async function readCaseloads(tx: Transaction, { clinicId }: Actor, learnerIds: readonly string[]) {
  // Changes take turns, so that two cannot both take the same free avatar.
  await lockName(tx, `avatars ${clinicId}`);
  const places = await tx.$queryRaw<{ staffId: string; id: string; avatar: AvatarName }[]>`
    SELECT "staffId"::text, id::text, avatar FROM "CareTeamMember" JOIN "Learner" ON id = "learnerId"
    WHERE "archivedAt" IS NULL AND "staffId" IN (
      SELECT "staffId" FROM "CareTeamMember" WHERE "learnerId" = ANY(${[...learnerIds]}::uuid[]))`;
  const learners = await tx.$queryRaw<(Exclusions & { id: string })[]>`
    SELECT id, "excludedConcepts", "excludedCategories" FROM "Learner"
    WHERE id = ANY(${[...learnerIds]}::uuid[])
      AND cardinality("excludedConcepts" || "excludedCategories") > 0`;
  const safeguards = new Map(learners.map((learner) => [learner.id, learner]));

  const uses = new Map<string, number>();
  const teams = new Map<string, string[]>();
  const avatars = new Map<string, AvatarName>();
  const usesOn = (staffId: string, name: AvatarName) => uses.get(`${staffId} ${name}`) ?? 0;
  const count = (staffId: string, name: AvatarName, by: number) =>
    uses.set(`${staffId} ${name}`, usesOn(staffId, name) + by);
  for (const { staffId, id, avatar } of places) {
    count(staffId, avatar, 1);
    teams.set(id, [...(teams.get(id) ?? []), staffId]);
    avatars.set(id, avatar);
  }

  const staffIds = [...new Set(places.map(({ staffId }) => staffId))];
  const full = new Set(staffIds.filter((one) => AVATARS.every((name) => usesOn(one, name) > 0)));

  return {
    /** Whether the learner is on a caseload that has no avatar to spare. */
    isCrowded: (id: string) => teams.get(id)?.some((staffId) => full.has(staffId)),
    avatarOf: (id: string) => avatars.get(id),
    /** How many others on this learner's caseloads have each avatar. Infinity if it is excluded. */
    rivalsOf: (id: string) => (name: AvatarName) => {
      const exclusions = safeguards.get(id);
      if (exclusions && excludes(exclusions, name)) return Infinity;
      return (teams.get(id) ?? []).reduce(
        (sum, staffId) => sum + usesOn(staffId, name) - Number(avatars.get(id) === name),
        0,
      );
    },
    give(id: string, from: AvatarName, to: AvatarName): void {
      for (const staffId of teams.get(id) ?? []) {
        count(staffId, from, -1);
        count(staffId, to, 1);
      }
      avatars.set(id, to);
    },
  };
}

async function saveAvatars(
  tx: Transaction,
  actor: Actor,
  changes: readonly { id: string; avatar: AvatarName }[],
) {
  for (const { key: avatar, items } of groupBy(changes, ({ avatar }) => avatar)) {
    const ids = items.map(({ id }) => id);
    await tx.learner.updateMany({ where: { id: { in: ids } }, data: { avatar } });
    await auditEach(tx, actor, ids, { action: "avatar.changed" });
  }
}

/** For learners who have just come to a caseload: each whose avatar is in use there gets a free one. */
export async function keepAvatarsApart(
  tx: Transaction,
  actor: StaffActor,
  learnerIds: readonly string[],
) {
  const caseloads = await readCaseloads(tx, actor, learnerIds);
  const changes = learnerIds.flatMap((id) => {
    if (caseloads.isCrowded(id)) return [];
    const current = caseloads.avatarOf(id);
    const rivals = caseloads.rivalsOf(id);
    const avatar = rarestAvatar(rivals, current);
    if (!current || avatar === current || rivals(avatar) > 0) return [];
    caseloads.give(id, current, avatar);
    return { id, avatar };
  });
  await saveAvatars(tx, actor, changes);
}

/** `wished`, unless it is in use on one of the learner's caseloads. Then their own, or a free one. */
export async function freeAvatar(
  tx: Transaction,
  actor: StaffActor,
  learnerId: string,
  wished: AvatarName,
) {
  const rivals = (await readCaseloads(tx, actor, [learnerId])).rivalsOf(learnerId);
  const current = avatarOf(await tx.learner.findUniqueOrThrow({ where: { id: learnerId } }));
  const rarest = rarestAvatar(rivals, current);
  if (rivals(wished) === Infinity) {
    if (wished === current) return rarest;
    throw invalid(`This learner's safeguards exclude the ${wished}. Choose another avatar.`);
  }
  return rivals(wished) === 0 || rivals(rarest) > 0 ? wished : rarest;
}

/** The learner, with a free avatar in place of one that their safeguards exclude. */
export async function leaveExcludedAvatar(tx: Transaction, actor: Actor, id: string) {
  await lockLearner(tx, id);
  const rivals = (await readCaseloads(tx, actor, [id])).rivalsOf(id);
  const learner = await tx.learner.findUniqueOrThrow({ where: { id } });
  if (!excludes(learner, avatarOf(learner))) return learner;
  const avatar = rarestAvatar(rivals, avatarOf(learner));
  await saveAvatars(tx, actor, [{ id, avatar }]);
  return { ...learner, avatar };
}

/** For what a device is told: a record from an older release or backup may have an excluded one. */
export const withShowableAvatar = async (device: DeviceActor, learner: Learner) =>
  excludes(learner, avatarOf(learner))
    ? backendOf(device).db.$transaction((tx) => leaveExcludedAvatar(tx, device, learner.id))
    : learner;

/** The learner's avatar, after changing it if it is among those that others on the device have. */
export const avatarBeside = (device: DeviceActor, taken: readonly AvatarName[]) =>
  backendOf(device).db.$transaction(async (tx) => {
    const id = device.learnerId;
    const rivals = (await readCaseloads(tx, device, [id])).rivalsOf(id);
    const current = avatarOf(await tx.learner.findUniqueOrThrow({ where: { id } }));
    if (!taken.includes(current)) return current;
    // Onward from the current one, so that two devices cannot hand the same two back and forth.
    const avatar = rarestAvatar(
      (name) => (taken.includes(name) ? Infinity : rivals(name)),
      current,
    );
    if (avatar !== current) await saveAvatars(tx, device, [{ id, avatar }]);
    return avatar;
  });
