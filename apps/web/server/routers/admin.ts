import {
  allowPassword,
  approveErasure,
  cancelErasure,
  type DeliveredLink,
  deactivateStaff,
  declineErasure,
  editStaff,
  eraseLearner,
  handOverCaseload,
  inviteStaff,
  listErasureRequests,
  listPeople,
  previewRetention,
  reactivateStaff,
  readAuditChoices,
  readAuditLog,
  readBackups,
  readClubStorage,
  readConsents,
  readErasureRequest,
  readRetention,
  readSecurity,
  recordConsent,
  requestBackup,
  requestErasure,
  resetColleagueTotp,
  sendAccountLink,
  setRetention,
  setSecurity,
  unlinkProvider,
  withdrawConsent,
} from "@playpath/clinic";
import {
  allowPasswordInput,
  auditPageInput,
  consentInput,
  consentWithdrawalInput,
  editStaffInput,
  erasureInput,
  inviteInput,
  leaverInput,
  retentionInput,
  retentionPreviewInput,
  securityInput,
  staffIdInput,
} from "@playpath/clinic/inputs";
import { linkOrigin } from "../environment";
import { providerName } from "../oidc";
import {
  learnerMutation,
  learnerQuery,
  router,
  staffMutation,
  staffProcedure,
  staffQuery,
} from "../trpc";

function withUrl({ path, ...link }: DeliveredLink, requestOrigin: string) {
  const { origin, reach } = linkOrigin(requestOrigin);
  return { ...link, url: path && origin + path, reach };
}

export const peopleRouter = router({
  list: staffProcedure.query(({ ctx }) => listPeople(ctx.staff)),
  invite: staffProcedure
    .input(inviteInput)
    .mutation(async ({ ctx, input }) => withUrl(await inviteStaff(ctx.staff, input), ctx.origin)),
  sendLink: staffProcedure
    .input(staffIdInput)
    .mutation(async ({ ctx, input }) =>
      withUrl(await sendAccountLink(ctx.staff, input.staffId), ctx.origin),
    ),
  edit: staffMutation(editStaffInput, editStaff),
  deactivate: staffMutation(leaverInput, deactivateStaff),
  handOver: staffMutation(leaverInput, handOverCaseload),
  reactivate: staffMutation(staffIdInput, (staff, { staffId }) => reactivateStaff(staff, staffId)),
  resetTotp: staffMutation(staffIdInput, (staff, { staffId }) =>
    resetColleagueTotp(staff, staffId),
  ),
  clubStorage: staffProcedure.query(({ ctx }) => readClubStorage(ctx.staff)),
  allowPassword: staffMutation(allowPasswordInput, (staff, input) =>
    allowPassword(staff, input.staffId, input.allowed),
  ),
  unlinkProvider: staffMutation(staffIdInput, (staff, { staffId }) =>
    unlinkProvider(staff, staffId),
  ),
  security: staffProcedure.query(async ({ ctx }) => ({
    ...(await readSecurity(ctx.staff)),
    provider: providerName(),
  })),
  setSecurity: staffMutation(securityInput, setSecurity),
});

export const backupsRouter = router({
  get: staffProcedure.query(({ ctx }) => readBackups(ctx.staff)),
  request: staffProcedure.mutation(({ ctx }) => requestBackup(ctx.staff)),
});

export const privacyRouter = router({
  auditLog: staffQuery(auditPageInput, (staff, input) =>
    readAuditLog(staff, input.filter, input.cursor),
  ),
  auditChoices: staffProcedure.query(({ ctx }) => readAuditChoices(ctx.staff)),
  consents: learnerQuery(readConsents),
  recordConsent: staffMutation(consentInput, recordConsent),
  withdrawConsent: staffMutation(consentWithdrawalInput, (staff, input) =>
    withdrawConsent(staff, input.learnerId, input.consentId),
  ),
  erase: staffMutation(erasureInput, eraseLearner),
  erasureRequest: learnerQuery(readErasureRequest),
  requestErasure: staffMutation(erasureInput, requestErasure),
  cancelErasure: learnerMutation(cancelErasure),
  erasureRequests: staffProcedure.query(({ ctx }) => listErasureRequests(ctx.staff)),
  approveErasure: staffMutation(erasureInput, approveErasure),
  declineErasure: learnerMutation(declineErasure),
  retention: staffProcedure.query(({ ctx }) => readRetention(ctx.staff)),
  previewRetention: staffQuery(retentionPreviewInput, (staff, { months }) =>
    previewRetention(staff, months),
  ),
  setRetention: staffMutation(retentionInput, setRetention),
});
