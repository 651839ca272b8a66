import type { Staff, Transaction } from "@playpath/db";
import { isSameJson } from "@playpath/game-core";
import { z } from "zod";
import type { AuditRecord } from "../../auth/audit";
import { removalSubject } from "../../base/rows";
import { takeOffCareTeams } from "../../caseload/care-teams";
import { isWithdrawn } from "../../learners/consent";
import { revokeLinks } from "../../learners/links";
import { noteLostConcern, UNSEEN } from "../../play/holds";
import { PRACTISING, UNLINKED } from "../../staff/credentials";
import { deactivate } from "../../staff/staff-changes";
import { stopWhatWasAgreed } from "../consent";
import { erase } from "../erasure";

/** The audit log's name for whoever does what a restore does. */
export const RESTORE = "restore";

/** A time in a state, as PostgreSQL writes it in JSON. */
const timeSchema = z.string().pipe(z.coerce.date());

/** One removal, on its way into a restored database. */
export interface Reapplying {
  readonly tx: Transaction;
  readonly clinicId: string;
  readonly item: string;
  readonly state: unknown;
  /** When it first happened. */
  readonly at: Date;
  readonly now: Date;
  /** Audits a change, and counts it. A removal that changes nothing logs nothing. */
  log(record: AuditRecord): Promise<void>;
  /** Tells the operator of something that needs a person. */
  flag(need: "clinician" | "concern", learnerId: string): void;
}

/** For each kind of removal, how to bring the restored rows to its state. */
type Rules<Subject> = Record<string, (removal: Reapplying, of: Subject) => Promise<void>>;

const withdrawalSchema = z.object({
  releaseId: z.uuid(),
  staffId: z.uuid(),
  withdrawnAt: timeSchema,
  reinstatedAt: timeSchema.nullable(),
});

const ifKnown = async (tx: Transaction, staffId: string | null) =>
  staffId && (await tx.staff.count({ where: { id: staffId } })) > 0 ? staffId : null;

async function eraseAgain({ tx, clinicId, now, log }: Reapplying, learnerId: string) {
  if ((await tx.learner.count({ where: { id: learnerId, clinicId } })) === 0) return;
  await log({ action: "learner.erased", learnerId });
  await erase(tx, learnerId, now);
}

/** Removals that name no learner or staff member. */
export const CLINIC_RULES: Rules<void> = {
  /** A device that was paired after the backup must also be told to purge itself. */
  async tombstone(removal) {
    const { tx, item: credentialHash } = removal;
    const device = await tx.device.findUnique({ where: { credentialHash } });
    if (device) await eraseAgain(removal, device.learnerId);
    await tx.tombstone.createMany({ data: { credentialHash }, skipDuplicates: true });
  },

  /** An erasure from before removals were kept, known by the audit entry that added the learner. */
  async erased_entry(removal) {
    const { tx, clinicId, item, state } = removal;
    const entry = await tx.auditEntry.findFirst({
      where: { id: BigInt(item), clinicId, action: "learner.added", at: timeSchema.parse(state) },
    });
    if (entry?.learnerId) await eraseAgain(removal, entry.learnerId);
  },

  async withdrawal({ tx, clinicId, item: id, state, log }) {
    const withdrawal = withdrawalSchema.parse(state);
    const { releaseId, staffId, reinstatedAt } = withdrawal;
    if (reinstatedAt) {
      const where = { id, reinstatedAt: null };
      const { count } = await tx.withdrawal.updateMany({ where, data: { reinstatedAt } });
      if (count > 0) await log({ action: "release.reinstated", subjectId: releaseId });
      return;
    }
    if ((await tx.release.count({ where: { id: releaseId } })) === 0) return;

    const reason = "Withdrawn again by a restore, which does not keep the reason.";
    const { count } = await tx.withdrawal.createMany({
      data: { ...withdrawal, id, clinicId, reason, staffId: await ifKnown(tx, staffId) },
      skipDuplicates: true,
    });
    if (count > 0) await log({ action: "release.withdrawn", subjectId: releaseId });
  },
};

const passwordSchema = z.object({ passwordHash: z.string().nullable() });
const authenticatorSchema = z.object({
  totpSecret: z.string().nullable(),
  recoveryCodes: z.array(z.string()),
});

async function set({ tx, log }: Reapplying, staff: Staff, data: Partial<Staff>, change: string) {
  if (isSameJson({ ...staff, ...data }, staff)) return;
  await tx.staff.update({ where: { id: staff.id }, data });
  await log({ action: `staff.${change}`, subjectId: staff.id });
}

function switching(column: keyof Staff, whenOn: string, whenOff: string) {
  return (removal: Reapplying, staff: Staff) => {
    const isOn = z.boolean().parse(removal.state);
    return set(removal, staff, { [column]: isOn }, isOn ? whenOn : whenOff);
  };
}

/** Each is given a staff member as the backup has them. */
export const STAFF_RULES: Rules<Staff> = {
  async deactivation({ tx, state, at, log }, { id, deactivatedAt }) {
    const deactivated = z.boolean().parse(state);
    if (deactivated === (deactivatedAt !== null)) return;
    if (deactivated) await deactivate(tx, id, at);
    else await tx.staff.update({ where: { id }, data: { deactivatedAt: null } });
    await log({ action: deactivated ? "staff.deactivated" : "staff.reactivated", subjectId: id });
  },

  admin: switching("isAdmin", "admin_granted", "admin_revoked"),
  clinician: switching("isClinician", "clinician_granted", "clinician_revoked"),

  async disciplines(removal, staff) {
    const disciplines = z.array(z.string()).parse(removal.state ?? []);
    await set(removal, staff, { disciplines }, "disciplines_changed");
    await removal.tx.reviewOwner.deleteMany({
      where: { staffId: staff.id, discipline: { notIn: disciplines } },
    });
  },

  password: (removal, staff) =>
    set(removal, staff, passwordSchema.parse(removal.state), "password_reset"),

  password_allowed: switching("passwordAllowed", "password_allowed", "password_forbidden"),

  authenticator: (removal, staff) =>
    set(removal, staff, authenticatorSchema.parse(removal.state), "totp_changed"),

  /** A provider's id for someone can be their name, so a new one is not kept: it is matched afresh. */
  async provider(removal, staff) {
    if (removalSubject(`${staff.oidcIssuer} ${staff.oidcSubject}`) === removal.state) return;
    await set(removal, staff, UNLINKED, "provider_unlinked");
  },
};

const consentSchema = z.object({
  purpose: z.string(),
  relationship: z.string(),
  givenOn: timeSchema,
  recordedById: z.uuid().nullable(),
  recordedAt: timeSchema,
  withdrawnById: z.uuid().nullable(),
  withdrawnAt: timeSchema.nullable(),
});

export const concernSchema = z.object({ activity: z.string(), holds: z.boolean() });

/** Each is given the id of a learner whom the restored database holds. */
export const LEARNER_RULES: Rules<string> = {
  erasure: eraseAgain,

  async link({ tx, item: id, at, log }, learnerId) {
    const { count } = await revokeLinks(tx, { learnerId, id }, at);
    if (count > 0) await log({ action: "link.revoked", learnerId, subjectId: learnerId });
  },

  /**
   * A learner is never left with nobody: no one could hear of a fall, or hand them on. If their
   * clinicians all came after the backup, the earlier team stays, and the operator is told.
   */
  async care_team({ tx, clinicId, state, log, flag }, learnerId) {
    const where = { clinicId, id: { in: z.array(z.uuid()).parse(state) } };
    const wanted = (await tx.staff.findMany({ where })).map(({ id }) => id);
    const team = await tx.careTeamMember.findMany({ where: { learnerId } });
    const present = team.map(({ staffId }) => staffId);
    if ((await tx.staff.count({ where: { ...where, ...PRACTISING } })) === 0) {
      flag("clinician", learnerId);
    }
    if (wanted.length === 0) return;
    for (const staffId of wanted.filter((id) => !present.includes(id))) {
      await tx.careTeamMember.createMany({ data: { learnerId, staffId } });
      await log({ action: "care_team.joined", learnerId, subjectId: staffId });
    }
    for (const staffId of present.filter((id) => !wanted.includes(id))) {
      await takeOffCareTeams(tx, [learnerId], staffId);
      await log({ action: "care_team.left", learnerId, subjectId: staffId });
    }
  },

  /** One that the backup lacks is filed without its giver's name, so that the latest still stands. */
  async consent({ tx, item: id, state, at, log }, learnerId) {
    const consent = consentSchema.parse(state);
    const { purpose, withdrawnAt } = consent;

    const withdrawal = { withdrawnAt, withdrawnById: await ifKnown(tx, consent.withdrawnById) };

    const filed = await tx.consent.findUnique({ where: { id } });
    if (filed) {
      if (filed.withdrawnAt || !withdrawnAt) return;
      await tx.consent.update({ where: { id }, data: withdrawal });
    } else {
      // Only its note said what it was for.
      if (purpose === "other") return;
      const recordedById = await ifKnown(tx, consent.recordedById);
      await tx.consent.createMany({
        data: { ...consent, ...withdrawal, recordedById, id, learnerId, givenBy: "", note: "" },
      });
    }
    const action = withdrawnAt ? "consent.withdrawn" : "consent.recorded";
    await log({ action, learnerId, subjectId: learnerId });
    if (await isWithdrawn(tx, learnerId, purpose)) {
      await stopWhatWasAgreed(tx, { learnerId, purpose }, withdrawnAt ?? at);
    }
  },

  async photo({ tx, item: id, state, at, log }, learnerId) {
    const removed = z.boolean().parse(state);
    if (!removed && (await isWithdrawn(tx, learnerId, "photographs"))) return;
    const { count } = await tx.ownPhoto.updateMany({
      where: { id, learnerId, removedAt: removed ? null : { not: null } },
      data: { removedAt: removed ? at : null },
    });
    const action = removed ? "photo.removed" : "photo.restored";
    if (count > 0) await log({ action, learnerId, subjectId: learnerId });
  },

  async board({ tx, state, log }, learnerId) {
    const where = { learnerId, importedAt: { lte: timeSchema.parse(state) } };
    const { count } = await tx.ownBoard.deleteMany({ where });
    if (count > 0) await log({ action: "board.removed", learnerId, subjectId: learnerId });
  },

  /** A request that was taken back or declined must not come before an admin again. */
  async erasure_request({ tx, state, log }, learnerId) {
    const where = { learnerId, requestedAt: { lte: timeSchema.parse(state) } };
    const { count } = await tx.erasureRequest.deleteMany({ where });
    if (count > 0) await log({ action: "erasure.cancelled", learnerId, subjectId: learnerId });
  },

  /** The report itself is lost with its play. That nobody has looked at it yet must not be. */
  async concern({ tx, item: playSessionId, state, at, log, flag }, learnerId) {
    const { activity, holds } = concernSchema.parse(state);
    if (!holds || (await tx.playSession.count({ where: { ...UNSEEN, id: playSessionId } }))) return;
    await noteLostConcern(tx, { learnerId, playSessionId, activity, reportedAt: at });
    await log({ action: "concern.lost", learnerId, subjectId: playSessionId });
    flag("concern", learnerId);
  },
};
