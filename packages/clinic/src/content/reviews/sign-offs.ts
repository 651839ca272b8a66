import { randomUUID } from "node:crypto";
import type { Prisma, Transaction } from "@playpath/db";
import { derivedId, type ReleaseKind, type ReleaseRef } from "@playpath/game-core";
import { ACTIVITIES } from "@playpath/game-core/schemas";
import { backendOf, type InClinic, type StaffActor } from "../../auth/actor";
import { audit } from "../../auth/audit";
import { conflict, forbidden, invalid, notFound } from "../../base/refusal";
import { fromJson } from "../../base/rows";
import { describeIssues } from "../../base/schemas";
import { type Catalogue, readCatalogue } from "../catalogue";
import {
  type Discipline,
  NEEDED_SIGN_OFFS,
  type ReviewSubject,
  type ReviewVerdict,
  releaseSubject,
  rulesSubject,
  subjectId,
} from "../disciplines";
import { lockReleases } from "../publish";
import { checklistFor } from "./checklists";
import { type DecisionInput, decisionInput } from "./inputs";

/** The activities whose rules are signed off, at the version that this server plays. */
export const RULES_SUBJECTS = Object.values(ACTIVITIES)
  .filter(({ reviewedAsContent }) => !reviewedAsContent)
  .map(({ rules }) => rulesSubject(rules));

/** An activity has no row for the audit log to point at. */
export const activityAuditId = (key: string) => derivedId(`activity/${key}`);

export function findLineage({ lineageOf }: Catalogue, named: { kind: string; key: string }) {
  const lineage = lineageOf(named);
  if (!lineage) throw notFound("Release");
  return lineage;
}

export function findRelease(catalogue: Catalogue, ref: ReleaseRef) {
  const { releases } = findLineage(catalogue, ref);
  const release = releases.find(({ checksum }) => checksum === ref.checksum);
  if (!release) throw notFound("Release");
  return release;
}

/** The release that a subject names, or null if it names the current rules of an activity. */
export function resolveSubject(catalogue: Catalogue, subject: ReviewSubject) {
  const { kind, key, version } = subject;
  if (kind !== "activity") return findRelease(catalogue, { kind, key, checksum: version });
  const current = RULES_SUBJECTS.find((rules) => rules.key === key);
  if (!current) throw notFound("Activity");
  if (subjectId(current) === subjectId(subject)) return null;
  throw conflict(`The rules are now at version ${current.version}. Review those.`);
}

export const signOffsAbout = ({ kind, key }: Omit<ReviewSubject, "version">) =>
  (kind === "activity"
    ? { activity: key }
    : { release: { kind, key } }) satisfies Prisma.SignOffWhereInput;

/** The clinic's sign-offs in full, newest first. */
export async function readSignOffs(
  tx: Transaction,
  { clinicId }: InClinic,
  where: Prisma.SignOffWhereInput = {},
) {
  const rows = await tx.signOff.findMany({
    where: { ...where, clinicId },
    include: { release: true, staff: { select: { name: true } } },
    orderBy: { seq: "desc" },
  });
  return rows.map(({ release, ...row }) => ({
    id: row.id,
    subject: release
      ? releaseSubject({ ...release, kind: release.kind as ReleaseKind })
      : ({ kind: "activity", key: `${row.activity}`, version: `${row.rulesVersion}` } as const),
    discipline: row.discipline as Discipline,
    verdict: row.verdict as ReviewVerdict,
    comment: row.comment,
    checklist: fromJson<{ key: string; text: string; checked: boolean }[]>(row.checklist),
    reviewer: row.staff.name,
    signedAt: row.signedAt.toISOString(),
  }));
}

type SignOffRecord = Awaited<ReturnType<typeof readSignOffs>>[number];

/** Each discipline that the subject needs, with the sign-off that stands in it. */
export function reviewsOf(subject: ReviewSubject, signOffs: readonly SignOffRecord[]) {
  const own = signOffs.filter((signOff) => subjectId(signOff.subject) === subjectId(subject));
  return NEEDED_SIGN_OFFS[subject.kind].map((discipline) => {
    const latest = own.find((signOff) => signOff.discipline === discipline);
    return {
      discipline,
      status: latest?.verdict ?? ("waiting" as const),
      latest: latest
        ? { reviewer: latest.reviewer, signedAt: latest.signedAt, comment: latest.comment }
        : null,
    };
  });
}

/** Records all of the decisions, or none. */
export function signOff(actor: StaffActor, decisions: readonly DecisionInput[]) {
  const { db, now } = backendOf(actor);
  return db.$transaction(async (tx) => {
    const { disciplines } = await tx.staff.findUniqueOrThrow({ where: { id: actor.id } });
    await lockReleases(tx);
    const catalogue = await readCatalogue(tx, actor);

    const rows = decisions.map((decision) => {
      const { subject, discipline, verdict, checked, comment } = decision;
      if (!disciplines.includes(discipline)) {
        throw forbidden(`Only someone who holds the ${discipline} discipline can sign in it.`);
      }
      const { error } = decisionInput.safeParse(decision);
      if (error) throw invalid(describeIssues(error).join("; "));
      const release = resolveSubject(catalogue, subject);
      if (release?.withdrawn && verdict === "approved") {
        throw conflict(`This release of ${subject.key} has been withdrawn.`);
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
