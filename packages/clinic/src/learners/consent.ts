import type { Consent, Transaction } from "@playpath/db";
import { calendarDay } from "@playpath/game-core";
import { conflict } from "../base/refusal";
import type { ConsentPurpose } from "./inputs";

type Enforced = Exclude<ConsentPurpose, "other">;

const REFUSALS: Record<Enforced, string> = {
  practice: "Consent to practice was withdrawn. Record a new consent before making a link.",
  photographs: "Consent to photographs was withdrawn. Record a new consent before adding one.",
};

export const givenDay = ({ givenOn }: Consent) => givenOn.toISOString().slice(0, 10);

/**
 * A learner's consents, latest first by the day on which each was given or withdrawn, and within a
 * day by the order of filing. The first for each purpose stands, and the rest are `replaced`.
 */
export async function consentsOf(tx: Transaction, learnerId: string) {
  const name = { select: { name: true } };
  const rows = await tx.consent.findMany({
    where: { learnerId },
    include: { recordedBy: name, withdrawnBy: name },
  });
  if (rows.length === 0) return [];
  const { timeZone } = await tx.clinic.findFirstOrThrow({
    where: { learners: { some: { id: learnerId } } },
  });
  function dayOf(consent: Consent): string {
    const withdrawn = consent.withdrawnAt && calendarDay(consent.withdrawnAt, timeZone);
    return withdrawn && withdrawn > givenDay(consent) ? withdrawn : givenDay(consent);
  }
  rows.sort((a, b) => dayOf(b).localeCompare(dayOf(a)) || b.seq - a.seq);
  return rows.map((row) => ({
    ...row,
    // Each `other` is its own thing.
    replaced: row.purpose !== "other" && rows.find((one) => one.purpose === row.purpose) !== row,
  }));
}

/** Having none on record stops nothing: a clinic may keep its consent forms elsewhere. */
export async function isWithdrawn(tx: Transaction, learnerId: string, purpose: string) {
  const latest = (await consentsOf(tx, learnerId)).find((one) => one.purpose === purpose);
  return Boolean(latest?.withdrawnAt);
}

export async function requireConsent(tx: Transaction, learnerId: string, purpose: Enforced) {
  if (await isWithdrawn(tx, learnerId, purpose)) throw conflict(REFUSALS[purpose]);
}
