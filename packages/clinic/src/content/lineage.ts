import type { Prisma, Release, Transaction, Withdrawal } from "@playpath/db";
import type { ReleaseKind, ReleaseRef } from "@playpath/game-core";
import type { InClinic } from "../auth/actor";
import { releaseSubject, subjectId } from "./disciplines";
import { type Ledger, readLedger } from "./ledger";

/** Shipped content, and the clinic's own. Never what is private to a learner. */
export const releasesOf = ({ clinicId }: InClinic): Prisma.ReleaseWhereInput => ({
  OR: [{ clinicId: null }, { clinicId }],
  learnerId: null,
});

/** A release as it stands in one clinic. */
export interface Standing extends ReleaseRef, Pick<Release, "id" | "authorId" | "createdAt"> {
  readonly shipped: boolean;
  readonly approved: boolean;
  /** Those that were undone included. */
  readonly withdrawals: readonly Omit<Withdrawal, "clinicId" | "releaseId">[];
  readonly withdrawn: boolean;
}

/** Every release of one concept or language, newest first. */
export interface Lineage {
  readonly kind: ReleaseKind;
  readonly key: string;
  readonly releases: readonly Standing[];
}

export const newestOf = (releases: readonly Standing[]) =>
  releases.find(({ withdrawn }) => !withdrawn);

/** The newest that is approved, or else the newest, as a pilot. */
export const playingOf = (releases: readonly Standing[]) =>
  releases.find(({ approved, withdrawn }) => approved && !withdrawn) ?? newestOf(releases);

const nameOf = ({ kind, key }: { kind: string; key: string }) => `${kind}/${key}`;

export function lineagesOf(lineages: readonly Lineage[], ledger: Ledger) {
  const byName = new Map(lineages.map((lineage) => [nameOf(lineage), lineage]));
  const lineageOf = (named: { kind: string; key: string }) => byName.get(nameOf(named));
  return { ledger, lineages, lineageOf };
}

export type Lineages = ReturnType<typeof lineagesOf>;

type Row = Release & { withdrawals: Withdrawal[] };

/** A clinic may publish the very files that were shipped. That is one release, not two. */
function standingsOf(rows: readonly Row[], ledger: Ledger): Standing[] {
  const byId = new Map<string, Standing>();
  for (const row of rows) {
    const { id, key, checksum, authorId, createdAt } = row;
    const ref = { kind: row.kind as ReleaseKind, key, checksum };
    const subject = releaseSubject(ref);
    const twin = byId.get(subjectId(subject));
    const withdrawals = [...(twin?.withdrawals ?? []), ...row.withdrawals];
    const withdrawn = withdrawals.some(({ reinstatedAt }) => reinstatedAt === null);
    const approved = ledger.missing(subject).length === 0;
    const shipped = row.clinicId === null;
    byId.set(
      subjectId(subject),
      twin
        ? { ...twin, withdrawals, withdrawn }
        : { id, authorId, createdAt, shipped, approved, withdrawals, withdrawn, ...ref },
    );
  }
  return [...byId.values()];
}

/**
 * A clinic's own releases count as newer than any shipped one, so that an upgrade never replaces
 * what the clinic has edited.
 */
export async function readLineages(tx: Transaction, actor: InClinic) {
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
  const ledger = await readLedger(tx, actor);

  const offered = new Set(rows.filter(({ isCurrent }) => isCurrent).map(nameOf));
  const lineages = new Map<string, Lineage>();
  for (const standing of standingsOf(rows, ledger).filter((one) => offered.has(nameOf(one)))) {
    const releases = [...(lineages.get(nameOf(standing))?.releases ?? []), standing];
    lineages.set(nameOf(standing), { kind: standing.kind, key: standing.key, releases });
  }
  return lineagesOf([...lineages.values()], ledger);
}
