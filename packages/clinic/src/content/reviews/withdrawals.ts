import { backendOf, requireAdmin, type StaffActor } from "../../auth/actor";
import { audit } from "../../auth/audit";
import { conflict } from "../../base/refusal";
import { type ClinicRelease, playingOf, readCatalogue } from "../catalogue";
import { lockReleases } from "../publish";
import type { ReinstateInput, ReleaseChange, WithdrawalInput } from "./inputs";
import { findLineage, findRelease } from "./sign-offs";

const newerThan = (releases: readonly ClinicRelease[], release: ClinicRelease) =>
  releases.slice(0, releases.indexOf(release)).filter(({ withdrawn }) => !withdrawn);

/** A rollback never sets a pilot in the place of an approved release that is older still. */
export const canRollBackTo = (releases: readonly ClinicRelease[], release: ClinicRelease) =>
  release !== playingOf(releases) &&
  release === playingOf(releases.slice(releases.indexOf(release)));

/** The releases that a change withdraws, or reinstates. */
export function releasesChangedBy(
  action: ReleaseChange["action"],
  releases: readonly ClinicRelease[],
  release: ClinicRelease,
): ClinicRelease[] {
  if (action === "reinstate") return [release];
  if (release.withdrawn) throw conflict("This release is already withdrawn.");
  if (action === "withdraw") return [release];
  if (canRollBackTo(releases, release)) return newerThan(releases, release);
  throw conflict(
    release === playingOf(releases)
      ? "This release is already the one that plays."
      : "An older release is approved, and would play instead of this one.",
  );
}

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
    const catalogue = await readCatalogue(tx, actor);
    const named = findRelease(catalogue, input);
    const withdrawn = releasesChangedBy(action, findLineage(catalogue, input).releases, named);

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
    const catalogue = await readCatalogue(tx, actor);
    for (const checksum of checksums) {
      const { id, withdrawals } = findRelease(catalogue, { ...named, checksum });
      const { count } = await tx.withdrawal.updateMany({
        where: { id: { in: withdrawals.map((one) => one.id) }, reinstatedAt: null },
        data: { reinstatedAt: now() },
      });
      if (count > 0) await audit(tx, actor, { action: "release.reinstated", subjectId: id });
    }
  });
}
