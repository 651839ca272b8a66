import * as clinic from "@playpath/clinic";
import * as inputs from "@playpath/clinic/inputs";
import { providerName } from "../oidc";
import {
  type ForStaff,
  router,
  signedInProcedure,
  staffMutation,
  staffProcedure,
  visitorProcedure,
} from "../trpc";

export const setupRouter = router({
  status: visitorProcedure.query(({ ctx }) => clinic.setupStatus(ctx.visitor)),
  create: visitorProcedure
    .input(inputs.setupInput)
    .mutation(({ ctx, input }) => clinic.setUp(ctx.visitor, input)),
});

export const signInRouter = router({
  profile: staffProcedure.query(({ ctx }) => clinic.readProfile(ctx.staff)),
  unlock: signedInProcedure
    .input(inputs.unlockInput)
    .mutation(({ ctx, input }) => clinic.unlockSignIn(ctx.staff, input.password)),
  giveCode: signedInProcedure
    .input(inputs.totpCodeInput)
    .mutation(({ ctx, input }) => clinic.giveCode(ctx.staff, input.code)),
  idleTime: staffProcedure.query(({ ctx }) => clinic.readIdleTime(ctx.staff)),
  /** How a page, whose requests are all marked as background, says that someone is using it. */
  stay: staffProcedure.mutation(async ({ ctx }) => {
    await clinic.noteActivity(ctx.staff);
    return clinic.readIdleTime(ctx.staff);
  }),
  forgotPassword: visitorProcedure.input(inputs.forgottenInput).mutation(async ({ ctx, input }) => {
    await clinic.requestPasswordReset(ctx.visitor, input.email);
  }),
  /** Changes nothing, but a query would put the token in an address, and so in a proxy's log. */
  readLink: visitorProcedure
    .input(inputs.accountLinkInput)
    .mutation(({ ctx, input }) => clinic.readAccountLink(ctx.visitor, input.token)),
  redeemLink: visitorProcedure
    .input(inputs.redeemInput)
    .mutation(({ ctx, input }) => clinic.redeemAccountLink(ctx.visitor, input)),
});

const passwordMutation = <Answer>(change: ForStaff<string, Answer>) =>
  staffMutation(inputs.unlockInput, (staff, { password }) => change(staff, password));

export const accountRouter = router({
  get: staffProcedure.query(async ({ ctx }) => ({
    ...(await clinic.readAccount(ctx.staff)),
    provider: providerName(),
  })),
  rename: staffMutation(inputs.renameSelfInput, (staff, input) =>
    clinic.renameSelf(staff, input.name, input.from),
  ),
  changePassword: staffMutation(inputs.passwordChangeInput, clinic.changePassword),
  beginLinking: passwordMutation(clinic.beginLinking),
  offerTotp: signedInProcedure
    .input(inputs.unlockInput)
    .mutation(({ ctx, input }) => clinic.offerAuthenticator(ctx.staff, input.password)),
  enrolTotp: signedInProcedure
    .input(inputs.enrolmentInput)
    .mutation(({ ctx, input }) => clinic.enrolAuthenticator(ctx.staff, input)),
  replaceRecoveryCodes: passwordMutation(clinic.replaceRecoveryCodes),
  removeTotp: passwordMutation(clinic.removeAuthenticator),
});
