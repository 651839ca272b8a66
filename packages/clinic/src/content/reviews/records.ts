import type { Prisma, Transaction } from "@playpath/db";
import type { ReleaseKind } from "@playpath/game-core";
import type { InClinic } from "../../auth/actor";
import { fromJson } from "../../base/stored-json";
import {
  type Discipline,
  NEEDED_SIGN_OFFS,
  type ReviewSubject,
  releaseSubject,
  subjectId,
  type Verdict,
} from "../disciplines";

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
    verdict: row.verdict as Verdict,
    comment: row.comment,
    checklist: fromJson<{ key: string; text: string; checked: boolean }[]>(row.checklist),
    reviewer: row.staff.name,
    signedAt: row.signedAt.toISOString(),
  }));
}

export type SignOffRecord = Awaited<ReturnType<typeof readSignOffs>>[number];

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
