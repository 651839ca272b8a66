import * as clinic from "@playpath/clinic";
import * as inputs from "@playpath/clinic/inputs";
import { providerName } from "../oidc";
import { linkOrigin } from "../service";
import {
  type ForStaff,
  learnerMutation,
  learnerQuery,
  staffMutation,
  staffProcedure,
  staffQuery,
} from "../trpc";

function withUrl({ path, ...link }: clinic.DeliveredLink, requestOrigin: string) {
  const { origin, reach } = linkOrigin(requestOrigin);
  return { ...link, url: path && origin + path, reach };
}

const colleagueMutation = <Answer>(change: ForStaff<string, Answer>) =>
  staffMutation(inputs.staffIdInput, (staff, { staffId }) => change(staff, staffId));

export const adminRouters = {
  people: {
    list: staffProcedure.query(({ ctx }) => clinic.listPeople(ctx.staff)),
    invite: staffProcedure
      .input(inputs.inviteInput)
      .mutation(async ({ ctx, input }) =>
        withUrl(await clinic.inviteStaff(ctx.staff, input), ctx.origin),
      ),
    sendLink: staffProcedure
      .input(inputs.staffIdInput)
      .mutation(async ({ ctx, input }) =>
        withUrl(await clinic.sendAccountLink(ctx.staff, input.staffId), ctx.origin),
      ),
    edit: staffMutation(inputs.editStaffInput, clinic.editStaff),
    deactivate: staffMutation(inputs.leaverInput, clinic.deactivateStaff),
    handOver: staffMutation(inputs.leaverInput, clinic.handOverCaseload),
    reactivate: colleagueMutation(clinic.reactivateStaff),
    resetTotp: colleagueMutation(clinic.resetColleagueTotp),
    clubStorage: staffProcedure.query(({ ctx }) => clinic.readClubStorage(ctx.staff)),
    allowPassword: staffMutation(inputs.allowPasswordInput, (staff, input) =>
      clinic.allowPassword(staff, input.staffId, input.allowed),
    ),
    unlinkProvider: colleagueMutation(clinic.unlinkProvider),
    security: staffProcedure.query(async ({ ctx }) => ({
      ...(await clinic.readSecurity(ctx.staff)),
      provider: providerName(),
    })),
    setSecurity: staffMutation(inputs.securityInput, clinic.setSecurity),
  },

  backups: {
    get: staffProcedure.query(({ ctx }) => clinic.readBackups(ctx.staff)),
    request: staffProcedure.mutation(({ ctx }) => clinic.requestBackup(ctx.staff)),
  },

  privacy: {
    auditLog: staffQuery(inputs.auditPageInput, (staff, input) =>
      clinic.readAuditLog(staff, input.filter, input.cursor),
    ),
    auditChoices: staffProcedure.query(({ ctx }) => clinic.readAuditChoices(ctx.staff)),
    consents: learnerQuery(clinic.readConsents),
    recordConsent: staffMutation(inputs.consentInput, clinic.recordConsent),
    withdrawConsent: staffMutation(inputs.consentWithdrawalInput, (staff, input) =>
      clinic.withdrawConsent(staff, input.learnerId, input.consentId),
    ),
    erase: staffMutation(inputs.erasureInput, clinic.eraseLearner),
    erasureRequest: learnerQuery(clinic.readErasureRequest),
    requestErasure: staffMutation(inputs.erasureInput, clinic.requestErasure),
    cancelErasure: learnerMutation(clinic.cancelErasure),
    erasureRequests: staffProcedure.query(({ ctx }) => clinic.listErasureRequests(ctx.staff)),
    approveErasure: staffMutation(inputs.erasureInput, clinic.approveErasure),
    declineErasure: learnerMutation(clinic.declineErasure),
    retention: staffProcedure.query(({ ctx }) => clinic.readRetention(ctx.staff)),
    previewRetention: staffQuery(inputs.retentionPreviewInput, (staff, { months }) =>
      clinic.previewRetention(staff, months),
    ),
    setRetention: staffMutation(inputs.retentionInput, clinic.setRetention),
  },
};
