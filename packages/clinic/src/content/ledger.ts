import type { Transaction } from "@playpath/db";
import type { InClinic } from "../auth/actor";
import {
  type Discipline,
  NEEDED_SIGN_OFFS,
  type ReviewSubject,
  subjectId,
  type Verdict,
} from "./disciplines";

interface Entry extends ReviewSubject {
  readonly discipline: Discipline;
  readonly verdict: Verdict;
  readonly signedAt: Date;
}

const missingAfter = ({ kind }: ReviewSubject, entries: readonly Entry[]) =>
  NEEDED_SIGN_OFFS[kind].filter(
    (needed) => entries.findLast(({ discipline }) => discipline === needed)?.verdict !== "approved",
  );

/** What a clinic's sign-offs, oldest first, add up to. The latest of each discipline stands. */
export function ledgerOf(entries: readonly Entry[]) {
  const bySubject = new Map<string, Entry[]>();
  for (const entry of entries) {
    bySubject.set(subjectId(entry), [...(bySubject.get(subjectId(entry)) ?? []), entry]);
  }
  const about = (subject: ReviewSubject) => bySubject.get(subjectId(subject)) ?? [];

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

export type Ledger = ReturnType<typeof ledgerOf>;

/** In one query, because every fetch of a program needs it. */
export async function readLedger(tx: Transaction, { clinicId }: InClinic): Promise<Ledger> {
  return ledgerOf(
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
