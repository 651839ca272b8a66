import type { Transaction } from "@playpath/db";
import type { ReleaseRef } from "@playpath/game-core";
import type { ActivityContract } from "@playpath/game-core/schemas";
import type { InClinic } from "../access/actor";
import { releaseSubject, rulesSubject } from "./disciplines";
import { type Ledger, readLedger } from "./ledger";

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
    .map((subject) => ({ ...subject, missing: ledger.missing(subject, asOf) }))
    .filter(({ missing }) => missing.length > 0);
}

export const isPilot = async (tx: Transaction, actor: InClinic, played: Played, asOf: Date) =>
  unreviewedIn(await readLedger(tx, actor), played, asOf).length > 0;
