import type { Learner, Transaction } from "@playpath/db";
import { backendOf, requireAdmin, type StaffActor, type Visitor } from "../auth/actor";
import { audit } from "../auth/audit";
import { changeRecord, readRecord } from "../auth/learner-scope";
import { notFound, Refusal } from "../base/refusal";
import { withFreshStatistics } from "../base/sql";
import { describeLearner } from "../learners/description";
import { namesKnownTo } from "./audit-log";
import { erase, lockForErasure } from "./erase";
import { confirms, ERASURE_WORD, type ErasureInput } from "./inputs";

// Erasure cannot be undone, so it takes both roles: a clinician on the care team, who knows whose
// record it is, and an admin, who answers for the clinic. One person may hold both.

function requireName(learner: Learner, confirmation: string): void {
  if (!confirms(confirmation, describeLearner(learner).name)) {
    throw new Refusal("invalid", "That is not this learner's name. Nothing was erased.");
  }
}

export const eraseLearner = (actor: StaffActor, { learnerId, confirmation }: ErasureInput) =>
  withFreshStatistics(
    backendOf(actor).db,
    changeRecord(actor, { learnerId }, "learner.erased", async (tx, learner) => {
      requireAdmin(actor);
      requireName(learner, confirmation);
      if (!(await lockForErasure(tx, learnerId))) throw notFound("Learner");
      await erase(tx, learnerId, backendOf(actor).now());
    }),
  );

export const requestErasure = (actor: StaffActor, { learnerId, confirmation }: ErasureInput) =>
  changeRecord(actor, { learnerId }, "erasure.requested", async (tx, learner) => {
    requireName(learner, confirmation);
    const data = { learnerId, staffId: actor.id, requestedAt: backendOf(actor).now() };
    await tx.erasureRequest.createMany({ data, skipDuplicates: true });
  });

export const cancelErasure = (actor: StaffActor, learnerId: string) =>
  changeRecord(actor, { learnerId }, "erasure.cancelled", async (tx) => {
    await tx.erasureRequest.deleteMany({ where: { learnerId } });
  });

export const readErasureRequest = (actor: StaffActor, learnerId: string) =>
  readRecord(actor, { learnerId }, "erasure.read", async (tx) => {
    const request = await tx.erasureRequest.findUnique({
      where: { learnerId },
      include: { staff: { select: { name: true } } },
    });
    return request && { by: request.staff.name, at: request.requestedAt.toISOString() };
  });

/** Oldest first. A learner has a name only for an admin who is on their care team. */
export async function listErasureRequests(actor: StaffActor) {
  requireAdmin(actor);
  const { db } = backendOf(actor);
  const requests = await db.erasureRequest.findMany({
    where: { learner: { clinicId: actor.clinicId } },
    include: { staff: { select: { name: true } }, learner: { select: { careTeam: true } } },
    orderBy: { requestedAt: "asc" },
  });
  const ids = requests.map(({ learnerId }) => learnerId);
  const names = await namesKnownTo(actor, ids);
  return requests.map(({ learnerId, learner, staffId, staff, requestedAt }) => ({
    learnerId,
    name: names.get(learnerId) ?? null,
    by: staff.name,
    passedOn: !learner.careTeam.some((member) => member.staffId === staffId),
    at: requestedAt.toISOString(),
  }));
}

async function takeRequest(tx: Transaction, { clinicId }: StaffActor, learnerId: string) {
  await lockForErasure(tx, learnerId);
  const taken = await tx.erasureRequest.deleteMany({ where: { learnerId, learner: { clinicId } } });
  if (taken.count === 0) throw notFound("Request");
}

export async function approveErasure(actor: StaffActor, { learnerId, confirmation }: ErasureInput) {
  requireAdmin(actor);
  if (!confirms(confirmation, ERASURE_WORD)) {
    throw new Refusal("invalid", `Type "${ERASURE_WORD}" to confirm. Nothing was erased.`);
  }
  const { db, now } = backendOf(actor);
  const erasing = db.$transaction(async (tx) => {
    await takeRequest(tx, actor, learnerId);
    await audit(tx, actor, { action: "learner.erased", learnerId });
    await erase(tx, learnerId, now());
  });
  await withFreshStatistics(db, erasing);
}

export async function declineErasure(actor: StaffActor, learnerId: string) {
  requireAdmin(actor);
  await backendOf(actor).db.$transaction(async (tx) => {
    await takeRequest(tx, actor, learnerId);
    await audit(tx, actor, { action: "erasure.declined", learnerId });
  });
}

/** For each device credential, whether its learner has been erased. */
export async function findErased(visitor: Visitor, credentials: readonly string[]) {
  const { db, keys } = backendOf(visitor);
  const hashes = credentials.map(keys.fingerprint);
  const found = await db.tombstone.findMany({ where: { credentialHash: { in: hashes } } });
  return hashes.map((hash) => found.some(({ credentialHash }) => credentialHash === hash));
}
