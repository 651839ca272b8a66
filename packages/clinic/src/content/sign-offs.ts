import type { Transaction } from "@playpath/db";
import type { ReleaseKind, ReleaseRef } from "@playpath/game-core";
import type { ActivityContract } from "@playpath/game-core/schemas";
import type { InClinic } from "../access/actor";
import { inManifest } from "./releases";

const NEEDED = {
  concept: ["slp", "accessibility", "cultural_language", "safeguarding", "privacy", "technical"],
  locale: ["native_language", "slp"],
} as const satisfies Record<ReleaseKind, readonly string[]>;

export type Discipline = (typeof NEEDED)[ReleaseKind][number];

/** Gives, for any of these releases, the sign-offs that it still lacked in this clinic `asOf`. */
export async function missingSignOffs(
  tx: Transaction,
  { clinicId }: InClinic,
  releases: readonly ReleaseRef[],
  asOf: Date,
): Promise<(release: ReleaseRef) => Discipline[]> {
  const signOffs = await tx.signOff.findMany({
    where: { clinicId, release: inManifest(releases), signedAt: { lte: asOf } },
    select: { discipline: true, release: { select: { checksum: true } } },
  });
  const signed = new Set(signOffs.map((row) => `${row.release?.checksum} ${row.discipline}`));
  return ({ kind, checksum }) =>
    NEEDED[kind].filter((discipline) => !signed.has(`${checksum} ${discipline}`));
}

const NEEDED_FOR_RULES = ["play_test", "clinical", "accessibility"] as const;

interface Played {
  readonly contract: ActivityContract;
  /** The current one, unless a device played by an older. */
  readonly rulesVersion?: number;
  readonly releases: readonly ReleaseRef[];
}

async function rulesLackSignOffs(
  tx: Transaction,
  { clinicId }: InClinic,
  { contract, rulesVersion = contract.rules.rulesVersion }: Played,
  asOf: Date,
): Promise<boolean> {
  if (contract.reviewedAsContent) return false;
  const signOffs = await tx.signOff.findMany({
    where: { clinicId, activity: contract.rules.key, rulesVersion, signedAt: { lte: asOf } },
  });
  return NEEDED_FOR_RULES.some((needed) => signOffs.every((row) => row.discipline !== needed));
}

/** Play is a pilot until its rules, and every release that it shows, have all of their sign-offs. */
export async function isPilot(
  tx: Transaction,
  actor: InClinic,
  played: Played,
  asOf: Date,
): Promise<boolean> {
  const missing = await missingSignOffs(tx, actor, played.releases, asOf);
  return (
    played.releases.some((release) => missing(release).length > 0) ||
    rulesLackSignOffs(tx, actor, played, asOf)
  );
}
