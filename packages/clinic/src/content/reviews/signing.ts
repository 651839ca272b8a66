import { randomUUID } from "node:crypto";
import { backendOf, type StaffActor } from "../../auth/actor";
import { audit } from "../../auth/audit";
import { Refusal } from "../../base/refusal";
import { describeIssues } from "../../base/schemas";
import { readLineages } from "../lineage";
import { lockReleases } from "../storage";
import { checklistFor } from "./checklists";
import { type DecisionInput, decisionInput } from "./inputs";
import { resolveSubject } from "./subjects";

/** Records all of the decisions, or none. */
export function signOff(actor: StaffActor, decisions: readonly DecisionInput[]) {
  const { db, now } = backendOf(actor);
  return db.$transaction(async (tx) => {
    const { disciplines } = await tx.staff.findUniqueOrThrow({ where: { id: actor.id } });
    await lockReleases(tx);
    const standing = await readLineages(tx, actor);

    const rows = decisions.map((decision) => {
      const { subject, discipline, verdict, checked, comment } = decision;
      if (!disciplines.includes(discipline)) {
        throw new Refusal(
          "forbidden",
          `Only someone who holds the ${discipline} discipline can sign in it.`,
        );
      }
      const { error } = decisionInput.safeParse(decision);
      if (error) throw new Refusal("invalid", describeIssues(error).join("; "));
      const release = resolveSubject(standing, subject);
      if (release?.withdrawn && verdict === "approved") {
        throw new Refusal("conflict", `This release of ${subject.key} has been withdrawn.`);
      }
      return {
        id: randomUUID(),
        ...(release
          ? { releaseId: release.id }
          : { activity: subject.key, rulesVersion: Number(subject.version) }),
        clinicId: actor.clinicId,
        staffId: actor.id,
        discipline,
        verdict,
        comment,
        checklist: checklistFor(subject.kind, discipline).map((point) => ({
          ...point,
          checked: checked.includes(point.key),
        })),
        signedAt: now(),
      };
    });

    await tx.signOff.createMany({ data: rows });
    for (const { id, verdict } of rows) {
      await audit(tx, actor, { action: `review.${verdict}`, subjectId: id });
    }
  });
}
