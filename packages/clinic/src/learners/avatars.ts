// A learner who cannot read finds their own page by its avatar, so no two on a caseload or on a
// device may share one. A caseload can outgrow the avatars, and then it falls to the devices.
import type { Transaction } from "@playpath/db";
import { type AvatarName, groupBy, rarestAvatar } from "@playpath/game-core";
import { backendOf, type DeviceActor, type StaffActor } from "../access/actor";
import { auditEach } from "../access/audit";
import { avatarOf } from "./description";

type Actor = StaffActor | DeviceActor;

/** The avatars in use on every caseload that these learners are on. */
async function readCaseloads(tx: Transaction, { clinicId }: Actor, learnerIds: readonly string[]) {
  // Changes take turns, so that two cannot both take the same free avatar.
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${`avatars ${clinicId}`}, 0))`;
  const places = await tx.$queryRaw<{ staffId: string; id: string; avatar: AvatarName }[]>`
    SELECT "staffId"::text, id::text, avatar FROM "CareTeamMember" JOIN "Learner" ON id = "learnerId"
    WHERE "archivedAt" IS NULL AND "staffId" IN (
      SELECT "staffId" FROM "CareTeamMember" WHERE "learnerId" = ANY(${[...learnerIds]}::uuid[]))`;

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

  return {
    avatarOf: (id: string) => avatars.get(id),
    /** How many others on this learner's caseloads have each avatar. */
    rivalsOf: (id: string) => (name: AvatarName) =>
      (teams.get(id) ?? []).reduce(
        (sum, staffId) => sum + usesOn(staffId, name) - Number(avatars.get(id) === name),
        0,
      ),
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
  const caseloads = await readCaseloads(tx, actor, [learnerId]);
  const rivals = caseloads.rivalsOf(learnerId);
  const rarest = rarestAvatar(rivals, caseloads.avatarOf(learnerId));
  return rivals(wished) === 0 || rivals(rarest) > 0 ? wished : rarest;
}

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
