import type { Transaction } from "@playpath/db";
import { Refusal } from "../refusal";
import type { ConsentPurpose } from "./inputs";

type Enforced = Exclude<ConsentPurpose, "other">;

const REFUSALS: Record<Enforced, string> = {
  practice: "Consent to practice was withdrawn. Record a new consent before making a link.",
  photographs: "Consent to photographs was withdrawn. Record a new consent before adding one.",
};

/** Having none on record stops nothing: a clinic may keep its consent forms elsewhere. */
export async function isWithdrawn(tx: Transaction, learnerId: string, purpose: Enforced) {
  const latest = await tx.consent.findFirst({
    where: { learnerId, purpose },
    orderBy: { seq: "desc" },
  });
  return Boolean(latest?.withdrawnAt);
}

export async function requireConsent(tx: Transaction, learnerId: string, purpose: Enforced) {
  if (await isWithdrawn(tx, learnerId, purpose)) throw new Refusal("conflict", REFUSALS[purpose]);
}
