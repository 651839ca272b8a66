import { backendOf, requireAdmin, type StaffActor } from "../../auth/actor";
import { audit } from "../../auth/audit";
import { readLineages } from "../lineage";
import { lockReleases } from "../storage";
import type { ReinstateInput, WithdrawalInput } from "./inputs";
import { findLineage, findRelease } from "./subjects";
import { releasesChangedBy } from "./withdrawal-plan";

/** Gives the checksums of what was withdrawn, with which it can be undone. */
async function withdraw(
  actor: StaffActor,
  action: "withdraw" | "roll_back",
  input: WithdrawalInput,
) {
  requireAdmin(actor);
  const { db, now } = backendOf(actor);
  return db.$transaction(async (tx) => {
    await lockReleases(tx);
    const standing = await readLineages(tx, actor);
    const named = findRelease(standing, input);
    const withdrawn = releasesChangedBy(action, findLineage(standing, input).releases, named);

    const { clinicId, id: staffId } = actor;
    for (const { id: releaseId } of withdrawn) {
      await tx.withdrawal.create({
        data: { clinicId, staffId, releaseId, reason: input.reason, withdrawnAt: now() },
      });
      await audit(tx, actor, { action: "release.withdrawn", subjectId: releaseId });
    }
    if (action === "roll_back") {
      await audit(tx, actor, { action: "release.rolled_back", subjectId: named.id });
    }
    return withdrawn.map(({ checksum }) => checksum);
  });
}

/** In this clinic only. Play that was begun on it is still recorded, and keeps its pictures. */
export const withdrawRelease = (actor: StaffActor, input: WithdrawalInput) =>
  withdraw(actor, "withdraw", input);

export const rollBackTo = (actor: StaffActor, input: WithdrawalInput) =>
  withdraw(actor, "roll_back", input);

export async function reinstateReleases(
  actor: StaffActor,
  { checksums, ...named }: ReinstateInput,
) {
  requireAdmin(actor);
  const { db, now } = backendOf(actor);
  await db.$transaction(async (tx) => {
    await lockReleases(tx);
    const standing = await readLineages(tx, actor);
    for (const checksum of checksums) {
      const { id, withdrawals } = findRelease(standing, { ...named, checksum });
      const { count } = await tx.withdrawal.updateMany({
        where: { id: { in: withdrawals.map((one) => one.id) }, reinstatedAt: null },
        data: { reinstatedAt: now() },
      });
      if (count > 0) await audit(tx, actor, { action: "release.reinstated", subjectId: id });
    }
  });
}
