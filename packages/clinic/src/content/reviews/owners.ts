import type { Transaction } from "@playpath/db";
import { isolate } from "@playpath/game-core";
import { backendOf, type InClinic, type StaffActor } from "../../auth/actor";
import { type AuditRecord, audit } from "../../auth/audit";
import { conflict, invalid, notFound, Refusal } from "../../base/refusal";
import { readCatalogue } from "../catalogue";
import { type Discipline, NEEDED_SIGN_OFFS } from "../disciplines";
import { lockReleases } from "../publish";
import type { OwnerInput } from "./inputs";
import { activityAuditId, RULES_SUBJECTS } from "./sign-offs";

/** Someone who has left, or no longer holds the discipline, owns nothing. */
export async function readOwners(tx: Transaction, { clinicId }: InClinic) {
  const staff = await tx.staff.findMany({
    where: { clinicId, deactivatedAt: null, disciplines: { isEmpty: false } },
    select: { id: true, name: true, disciplines: true },
    orderBy: { name: "asc" },
  });
  const reviewers = staff.map((one) => ({ ...one, disciplines: one.disciplines as Discipline[] }));
  const holderOf = (discipline: Discipline, staffId: string | undefined) =>
    reviewers.find((one) => one.id === staffId && one.disciplines.includes(discipline));
  const rows = await tx.reviewOwner.findMany({ where: { clinicId } });
  const owners = new Map(rows.map((row) => [`${row.kind}/${row.key}/${row.discipline}`, row]));
  function ownerOf({ kind, key }: { kind: string; key: string }, discipline: Discipline) {
    const owner = holderOf(discipline, owners.get(`${kind}/${key}/${discipline}`)?.staffId);
    return owner ? { id: owner.id, name: owner.name } : null;
  }
  return { reviewers, holderOf, ownerOf };
}

/** An admin gives reviews to anyone. A reviewer takes those that nobody has, or gives up their own. */
export function setReviewOwner(actor: StaffActor, { discipline, subjects, staffId }: OwnerInput) {
  const { clinicId } = actor;
  return backendOf(actor).db.$transaction(async (tx) => {
    await lockReleases(tx);
    const { holderOf, ownerOf } = await readOwners(tx, actor);
    if (!actor.isAdmin && (!holderOf(discipline, actor.id) || (staffId ?? actor.id) !== actor.id)) {
      throw new Refusal(
        "forbidden",
        "Only an admin can give a review to someone else, or in a discipline that is not theirs.",
      );
    }
    if (staffId && !holderOf(discipline, staffId)) {
      throw invalid("An owner must be a colleague who holds this discipline.");
    }

    const { lineages, lineageOf } = await readCatalogue(tx, actor);
    const known = [...lineages, ...RULES_SUBJECTS];
    for (const subject of subjects) {
      const exists = known.some(({ kind, key }) => kind === subject.kind && key === subject.key);
      if (!exists || !NEEDED_SIGN_OFFS[subject.kind].includes(discipline)) throw notFound("Review");
      const owner = ownerOf(subject, discipline);
      if (!actor.isAdmin && owner && owner.id !== actor.id) {
        throw conflict(`${isolate(owner.name)} already has the review of ${subject.key}.`);
      }
    }

    await tx.reviewOwner.deleteMany({ where: { clinicId, discipline, OR: subjects } });
    const changes = subjects.map(
      (subject): AuditRecord => ({
        action: "review.owner_changed",
        subjectId: lineageOf(subject)?.releases[0]?.id ?? activityAuditId(subject.key),
      }),
    );
    await audit(tx, actor, ...changes);
    if (staffId === null) return audit(tx, actor, { action: "review.unassigned" });
    await tx.reviewOwner.createMany({
      data: subjects.map((subject) => ({ ...subject, clinicId, discipline, staffId })),
      skipDuplicates: true,
    });
    await audit(tx, actor, { action: "review.assigned", subjectId: staffId });
  });
}
