import type { Transaction } from "@playpath/db";
import type { ReleaseKind, ReleaseRef } from "@playpath/game-core";
import type { ClinicActor } from "../access/actor";
import { inManifest } from "./releases";

const NEEDED = {
  concept: ["slp", "accessibility", "cultural_language", "safeguarding", "privacy", "technical"],
  locale: ["native_language", "slp"],
} as const satisfies Record<ReleaseKind, readonly string[]>;

export type Discipline = (typeof NEEDED)[ReleaseKind][number];

/** Gives, for any of these releases, the sign-offs that it still lacked in this clinic `asOf`. */
export async function missingSignOffs(
  tx: Transaction,
  { clinicId }: ClinicActor,
  releases: readonly ReleaseRef[],
  asOf: Date,
): Promise<(release: ReleaseRef) => Discipline[]> {
  const signOffs = await tx.signOff.findMany({
    where: { clinicId, release: inManifest(releases), signedAt: { lte: asOf } },
    select: { discipline: true, release: { select: { checksum: true } } },
  });
  const signed = new Set(signOffs.map((row) => `${row.release.checksum} ${row.discipline}`));
  return ({ kind, checksum }) =>
    NEEDED[kind].filter((discipline) => !signed.has(`${checksum} ${discipline}`));
}

/** Play is a pilot until every release that it shows has all of its sign-offs. */
export async function isPilot(
  tx: Transaction,
  actor: ClinicActor,
  releases: readonly ReleaseRef[],
  asOf: Date,
): Promise<boolean> {
  const missing = await missingSignOffs(tx, actor, releases, asOf);
  return releases.some((release) => missing(release).length > 0);
}
