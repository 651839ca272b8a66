import {
  approveErasure,
  cancelErasure,
  declineErasure,
  eraseLearner,
  listErasureRequests,
  previewRetention,
  readAuditChoices,
  readAuditLog,
  readConsents,
  readErasureRequest,
  readRetention,
  recordConsent,
  requestErasure,
  setRetention,
  withdrawConsent,
} from "@playpath/clinic";
import {
  auditPageInput,
  consentInput,
  consentWithdrawalInput,
  erasureInput,
  learnerIdInput,
  retentionInput,
  retentionPreviewInput,
} from "@playpath/clinic/inputs";
import { router, staffProcedure } from "../trpc";

export const privacyRouter = router({
  auditLog: staffProcedure
    .input(auditPageInput)
    .query(({ ctx, input }) => readAuditLog(ctx.staff, input.filter, input.cursor)),

  auditChoices: staffProcedure.query(({ ctx }) => readAuditChoices(ctx.staff)),

  consents: staffProcedure
    .input(learnerIdInput)
    .query(({ ctx, input }) => readConsents(ctx.staff, input.learnerId)),

  recordConsent: staffProcedure
    .input(consentInput)
    .mutation(({ ctx, input }) => recordConsent(ctx.staff, input)),

  withdrawConsent: staffProcedure
    .input(consentWithdrawalInput)
    .mutation(({ ctx, input }) => withdrawConsent(ctx.staff, input.learnerId, input.consentId)),

  erase: staffProcedure
    .input(erasureInput)
    .mutation(({ ctx, input }) => eraseLearner(ctx.staff, input)),

  erasureRequest: staffProcedure
    .input(learnerIdInput)
    .query(({ ctx, input }) => readErasureRequest(ctx.staff, input.learnerId)),

  requestErasure: staffProcedure
    .input(erasureInput)
    .mutation(({ ctx, input }) => requestErasure(ctx.staff, input)),

  cancelErasure: staffProcedure
    .input(learnerIdInput)
    .mutation(({ ctx, input }) => cancelErasure(ctx.staff, input.learnerId)),

  erasureRequests: staffProcedure.query(({ ctx }) => listErasureRequests(ctx.staff)),

  approveErasure: staffProcedure
    .input(erasureInput)
    .mutation(({ ctx, input }) => approveErasure(ctx.staff, input)),

  declineErasure: staffProcedure
    .input(learnerIdInput)
    .mutation(({ ctx, input }) => declineErasure(ctx.staff, input.learnerId)),

  retention: staffProcedure.query(({ ctx }) => readRetention(ctx.staff)),

  previewRetention: staffProcedure
    .input(retentionPreviewInput)
    .query(({ ctx, input }) => previewRetention(ctx.staff, input.months)),

  setRetention: staffProcedure
    .input(retentionInput)
    .mutation(({ ctx, input }) => setRetention(ctx.staff, input)),
});
