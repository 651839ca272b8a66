import type { Prisma, Release, Transaction, Withdrawal } from "@playpath/db";
import { groupBy, type ReleaseKind, type ReleaseRef } from "@playpath/game-core";
import type { InClinic } from "../auth/actor";
import { rowsBy } from "../base/rows";
import {
  type Discipline,
  NEEDED_SIGN_OFFS,
  type ReviewSubject,
  type ReviewVerdict,
  releaseSubject,
  subjectId,
} from "./disciplines";

interface Entry extends ReviewSubject {
  readonly discipline: Discipline;
  readonly verdict: ReviewVerdict;
  readonly signedAt: Date;
}

const missingAfter = ({ kind }: ReviewSubject, entries: readonly Entry[]) =>
  NEEDED_SIGN_OFFS[kind].filter(
    (needed) => entries.findLast(({ discipline }) => discipline === needed)?.verdict !== "approved",
  );

/** What a clinic's sign-offs, oldest first, add up to. The latest of each discipline stands. */
export function approvalsOf(entries: readonly Entry[]) {
  const entriesOf = rowsBy(entries, subjectId);
  const about = (subject: ReviewSubject) => entriesOf(subjectId(subject));

  return {
    missing: (subject: ReviewSubject, asOf?: Date) =>
      missingAfter(
        subject,
        about(subject).filter(({ signedAt }) => !asOf || signedAt <= asOf),
      ),
    /** Each time that it had all of its sign-offs, and one was taken back. */
    approvalsLost: (subject: ReviewSubject) =>
      about(subject)
        .filter(
          ({ verdict }, index, all) =>
            verdict !== "approved" && missingAfter(subject, all.slice(0, index)).length === 0,
        )
        .map(({ signedAt }) => signedAt),
  };
}

export type Approvals = ReturnType<typeof approvalsOf>;

/** In one query, because every fetch of a program needs it. */
export async function readApprovals(tx: Transaction, { clinicId }: InClinic): Promise<Approvals> {
  return approvalsOf(
    await tx.$queryRaw<Entry[]>`
      SELECT coalesce(r."kind", 'activity') AS "kind",
             coalesce(r."key", s."activity") AS "key",
             coalesce(r."checksum", s."rulesVersion"::text) AS "version",
             s."discipline", s."verdict", s."signedAt"
      FROM "SignOff" s LEFT JOIN "Release" r ON r."id" = s."releaseId"
      WHERE s."clinicId" = ${clinicId}::uuid
      ORDER BY s."seq"`,
  );
}

/** Shipped content, and the clinic's own. Never what is private to a learner. */
export const releasesOf = ({ clinicId }: InClinic): Prisma.ReleaseWhereInput => ({
  OR: [{ clinicId: null }, { clinicId }],
  learnerId: null,
});

/** A release as it stands in one clinic. */
export interface ClinicRelease extends ReleaseRef, Pick<Release, "id" | "authorId" | "createdAt"> {
  readonly shipped: boolean;
  readonly approved: boolean;
  /** Those that were undone included. */
  readonly withdrawals: readonly Omit<Withdrawal, "clinicId" | "releaseId">[];
  readonly withdrawn: boolean;
}

/** Every release of one concept or language, newest first. */
interface Lineage {
  readonly kind: ReleaseKind;
  readonly key: string;
  readonly releases: readonly ClinicRelease[];
}

export const newestOf = (releases: readonly ClinicRelease[]) =>
  releases.find(({ withdrawn }) => !withdrawn);

/** The newest that is approved, or else the newest, as a pilot. */
export const playingOf = (releases: readonly ClinicRelease[]) =>
  releases.find(({ approved, withdrawn }) => approved && !withdrawn) ?? newestOf(releases);

const nameOf = ({ kind, key }: { kind: string; key: string }) => `${kind}/${key}`;

export function catalogueOf(lineages: readonly Lineage[], approvals: Approvals) {
  const byName = new Map(lineages.map((lineage) => [nameOf(lineage), lineage]));
  const lineageOf = (named: { kind: string; key: string }) => byName.get(nameOf(named));
  return { approvals, lineages, lineageOf };
}

export type Catalogue = ReturnType<typeof catalogueOf>;

type Row = Release & { withdrawals: Withdrawal[] };

/** A clinic may publish the very files that were shipped. That is one release, not two. */
function clinicReleasesOf(rows: readonly Row[], approvals: Approvals): ClinicRelease[] {
  const byId = new Map<string, ClinicRelease>();
  for (const row of rows) {
    const { id, key, checksum, authorId, createdAt } = row;
    const ref = { kind: row.kind as ReleaseKind, key, checksum };
    const subject = releaseSubject(ref);
    const same = byId.get(subjectId(subject));
    const withdrawals = [...(same?.withdrawals ?? []), ...row.withdrawals];
    const withdrawn = withdrawals.some(({ reinstatedAt }) => reinstatedAt === null);
    const approved = approvals.missing(subject).length === 0;
    const shipped = row.clinicId === null;
    byId.set(
      subjectId(subject),
      same
        ? { ...same, withdrawals, withdrawn }
        : { id, authorId, createdAt, shipped, approved, withdrawals, withdrawn, ...ref },
    );
  }
  return [...byId.values()];
}

/**
 * A clinic's own releases count as newer than any shipped one, so that an upgrade never replaces
 * what the clinic has edited.
 */
export async function readCatalogue(tx: Transaction, actor: InClinic) {
  const rows = await tx.release.findMany({
    where: releasesOf(actor),
    include: { withdrawals: { where: { clinicId: actor.clinicId } } },
    orderBy: [
      { kind: "asc" },
      { key: "asc" },
      { clinicId: { sort: "asc", nulls: "last" } },
      { isCurrent: "desc" },
      { rank: "desc" },
      { createdAt: "desc" },
    ],
  });
  const approvals = await readApprovals(tx, actor);

  const offered = new Set(rows.filter(({ isCurrent }) => isCurrent).map(nameOf));
  const releases = clinicReleasesOf(rows, approvals).filter((one) => offered.has(nameOf(one)));
  const lineages = groupBy(releases, ({ kind, key }) => ({ kind, key })).map(
    ({ key: name, items }) => ({ ...name, releases: items }),
  );
  return catalogueOf(lineages, approvals);
}
