import type { Consent, Transaction } from "@playpath/db";
import { calendarDay } from "@playpath/game-core";
import { backendOf, type StaffActor } from "../auth/actor";
import { audit } from "../auth/audit";
import { changeRecord, readRecord } from "../auth/learner-scope";
import { conflict, invalid, notFound } from "../base/refusal";
import { clinicOf } from "../base/rows";
import { consentsOf, givenDay } from "../learners/consent";
import type { ConsentPurpose } from "../learners/inputs";
import { revokeLinks } from "../learners/links";
import type { ConsentInput, Relationship } from "./inputs";

/** Latest first. */
export const readConsents = (actor: StaffActor, learnerId: string) =>
  readRecord(actor, { learnerId }, "consent.read", async (tx) => {
    const rows = await consentsOf(tx, learnerId);
    return rows.map((row) => ({
      id: row.id,
      purpose: row.purpose as ConsentPurpose,
      givenBy: row.givenBy,
      relationship: row.relationship as Relationship,
      givenOn: givenDay(row),
      note: row.note,
      recordedBy: row.recordedBy?.name ?? null,
      withdrawnAt: row.withdrawnAt?.toISOString() ?? null,
      withdrawnBy: row.withdrawnBy?.name ?? null,
      replaced: row.replaced,
    }));
  });

/** Says whether something later already stands in its place, for any of its purposes. */
export const recordConsent = (actor: StaffActor, { purposes, givenOn, ...given }: ConsentInput) =>
  changeRecord(actor, { learnerId: given.learnerId }, "consent.recorded", async (tx, learner) => {
    const recordedAt = backendOf(actor).now();
    const { timeZone } = await clinicOf(tx, actor);
    if ([timeZone, learner.timeZone].every((zone) => givenOn > calendarDay(recordedAt, zone))) {
      throw invalid("Consent cannot be recorded for a day that has yet to come.");
    }
    const shared = { ...given, givenOn: new Date(givenOn), recordedById: actor.id, recordedAt };
    const filed = await tx.consent.createManyAndReturn({
      data: [...new Set(purposes)].map((purpose) => ({ ...shared, purpose })),
    });
    const all = await consentsOf(tx, learner.id);
    return {
      outdated: all.some(({ id, replaced }) => replaced && filed.some((one) => one.id === id)),
    };
  });

/** Withdrawal stops what was agreed to. It deletes nothing: that is erasure. */
export const withdrawConsent = (actor: StaffActor, learnerId: string, consentId: string) =>
  changeRecord(actor, { learnerId }, "consent.withdrawn", async (tx) => {
    const consent = (await consentsOf(tx, learnerId)).find(({ id }) => id === consentId);
    if (!consent) throw notFound("Consent");
    const { purpose, replaced, withdrawnAt } = consent;
    if (withdrawnAt || replaced) {
      throw conflict("This consent has already been withdrawn or replaced.");
    }

    const now = backendOf(actor).now();
    await tx.consent.update({
      where: { id: consentId },
      data: { withdrawnAt: now, withdrawnById: actor.id },
    });
    await stopWhatWasAgreed(tx, { learnerId, purpose }, now);
    if (purpose === "practice") {
      await audit(tx, actor, { action: "link.revoked", learnerId, subjectId: learnerId });
    }
  });

/** What follows from a withdrawal that stands. */
export async function stopWhatWasAgreed(
  tx: Transaction,
  { learnerId, purpose }: Pick<Consent, "learnerId" | "purpose">,
  at: Date,
): Promise<void> {
  if (purpose === "practice") await revokeLinks(tx, { learnerId }, at);
  if (purpose === "photographs") {
    await tx.ownPhoto.updateMany({
      where: { learnerId, removedAt: null },
      data: { removedAt: at },
    });
  }
}
