import type { Prisma } from "@playpath/db";
import { derivedId, type ReleaseRef } from "@playpath/game-core";
import { ACTIVITIES } from "@playpath/game-core/schemas";
import { notFound, Refusal } from "../../base/refusal";
import { type ReviewSubject, rulesSubject, subjectId } from "../disciplines";
import type { Lineages } from "../lineage";

/** The activities whose rules are signed off, at the version that this server plays. */
export const RULES_SUBJECTS = Object.values(ACTIVITIES)
  .filter(({ reviewedAsContent }) => !reviewedAsContent)
  .map(({ rules }) => rulesSubject(rules));

/** An activity has no row for the audit log to point at. */
export const activityAuditId = (key: string) => derivedId(`activity/${key}`);

export function findLineage({ lineageOf }: Lineages, named: { kind: string; key: string }) {
  const lineage = lineageOf(named);
  if (!lineage) throw notFound("Release");
  return lineage;
}

export function findRelease(standing: Lineages, ref: ReleaseRef) {
  const { releases } = findLineage(standing, ref);
  const release = releases.find(({ checksum }) => checksum === ref.checksum);
  if (!release) throw notFound("Release");
  return release;
}

/** The release that a subject names, or null if it names the current rules of an activity. */
export function resolveSubject(standing: Lineages, subject: ReviewSubject) {
  const { kind, key, version } = subject;
  if (kind !== "activity") return findRelease(standing, { kind, key, checksum: version });
  const current = RULES_SUBJECTS.find((rules) => rules.key === key);
  if (!current) throw notFound("Activity");
  if (subjectId(current) === subjectId(subject)) return null;
  throw new Refusal("conflict", `The rules are now at version ${current.version}. Review those.`);
}

export const signOffsAbout = ({ kind, key }: Omit<ReviewSubject, "version">) =>
  (kind === "activity"
    ? { activity: key }
    : { release: { kind, key } }) satisfies Prisma.SignOffWhereInput;
