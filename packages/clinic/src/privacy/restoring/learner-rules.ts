import { z } from "zod";
import { takeOffCareTeams } from "../../caseload/care-teams";
import { isWithdrawn } from "../../learners/consent";
import { revokeLinks } from "../../learners/links/links";
import { UNSEEN } from "../../play/holds";
import { noteLostConcern } from "../../play/lost-concerns";
import { PRACTISING } from "../../staff/credentials";
import { stopWhatWasAgreed } from "../consent-withdrawal";
import { eraseAgain } from "./clinic-rules";
import { type Rules, timeSchema } from "./reapplying";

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
    const present = (await tx.careTeamMember.findMany({ where: { learnerId } })).map(
      ({ staffId }) => staffId,
    );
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
    const known = async (staffId: string | null) =>
      staffId && (await tx.staff.count({ where: { id: staffId } })) > 0 ? staffId : null;
    const withdrawal = { withdrawnAt, withdrawnById: await known(consent.withdrawnById) };

    const filed = await tx.consent.findUnique({ where: { id } });
    if (filed) {
      if (filed.withdrawnAt || !withdrawnAt) return;
      await tx.consent.update({ where: { id }, data: withdrawal });
    } else {
      // Only its note said what it was for.
      if (purpose === "other") return;
      const recordedById = await known(consent.recordedById);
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
