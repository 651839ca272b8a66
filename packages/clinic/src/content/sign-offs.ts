import type { Transaction } from "@playpath/db";
import type { ReleaseRef } from "@playpath/game-core";
import type { ActivityContract } from "@playpath/game-core/schemas";
import type { InClinic } from "../auth/actor";
import { NEEDED_SIGN_OFFS, releaseSubject, rulesSubject } from "./disciplines";
import { type Ledger, readLedger } from "./ledger";
import { readLineages } from "./lineage";
import { readStandInUse, type ShowsStandIns } from "./stand-ins";

export interface Played {
  readonly contract: ActivityContract;
  /** The current one, unless a device played by an older. */
  readonly rulesVersion?: number;
  readonly releases: readonly ReleaseRef[];
}

/** Play is a pilot until its rules, and every release that it shows, have all of their sign-offs. */
export function unreviewedIn(ledger: Ledger, played: Played, asOf?: Date) {
  const { contract, rulesVersion = contract.rules.rulesVersion, releases } = played;
  const rules = rulesSubject({ key: contract.rules.key, rulesVersion });
  return [...(contract.reviewedAsContent ? [] : [rules]), ...releases.map(releaseSubject)]
    .map((subject) => ({ ...subject, missing: ledger.missing(subject, asOf), standIns: false }))
    .filter(({ missing }) => missing.length > 0);
}

/** It is a pilot too while its language, though approved, is filled out with unreviewed strings. */
export const unreviewedStandIns = (
  ledger: Ledger,
  showsStandIns: ShowsStandIns,
  { contract, releases }: Played,
  asOf?: Date,
) =>
  releases
    .filter(
      (one) => one.kind === "locale" && ledger.missing(releaseSubject(one), asOf).length === 0,
    )
    .filter((locale) => showsStandIns(locale, contract.rules.key))
    .map((locale) => ({
      ...releaseSubject(locale),
      missing: [...NEEDED_SIGN_OFFS.locale],
      standIns: true,
    }));

export async function isPilot(tx: Transaction, actor: InClinic, played: Played, asOf: Date) {
  if (unreviewedIn(await readLedger(tx, actor), played, asOf).length > 0) return true;
  const standing = await readLineages(tx, actor);
  const showsStandIns = await readStandInUse(tx, actor, standing, asOf);
  return unreviewedStandIns(standing.ledger, showsStandIns, played, asOf).length > 0;
}
