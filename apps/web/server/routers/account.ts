import {
  beginLinking,
  changePassword,
  enrolAuthenticator,
  giveCode,
  noteActivity,
  offerAuthenticator,
  readAccount,
  readAccountLink,
  readIdleTime,
  readProfile,
  redeemAccountLink,
  removeAuthenticator,
  renameSelf,
  replaceRecoveryCodes,
  requestPasswordReset,
  setUp,
  setupStatus,
  unlockSignIn,
} from "@playpath/clinic";
import {
  accountLinkInput,
  enrolmentInput,
  forgottenInput,
  passwordChangeInput,
  redeemInput,
  renameSelfInput,
  setupInput,
  totpCodeInput,
  unlockInput,
} from "@playpath/clinic/inputs";
import { providerName } from "../oidc";
import {
  router,
  signedInProcedure,
  staffMutation,
  staffProcedure,
  visitorProcedure,
} from "../trpc";

export const setupRouter = router({
  status: visitorProcedure.query(({ ctx }) => setupStatus(ctx.visitor)),
  create: visitorProcedure
    .input(setupInput)
    .mutation(({ ctx, input }) => setUp(ctx.visitor, input)),
});

export const signInRouter = router({
  profile: staffProcedure.query(({ ctx }) => readProfile(ctx.staff)),
  unlock: signedInProcedure
    .input(unlockInput)
    .mutation(({ ctx, input }) => unlockSignIn(ctx.staff, input.password)),
  giveCode: signedInProcedure
    .input(totpCodeInput)
    .mutation(({ ctx, input }) => giveCode(ctx.staff, input.code)),
  idleTime: staffProcedure.query(({ ctx }) => readIdleTime(ctx.staff)),
  /** How a page, whose requests are all marked as background, says that someone is using it. */
  stay: staffProcedure.mutation(async ({ ctx }) => {
    await noteActivity(ctx.staff);
    return readIdleTime(ctx.staff);
  }),
  forgotPassword: visitorProcedure.input(forgottenInput).mutation(async ({ ctx, input }) => {
    await requestPasswordReset(ctx.visitor, input.email);
  }),
  /** Changes nothing, but a query would put the token in an address, and so in a proxy's log. */
  readLink: visitorProcedure
    .input(accountLinkInput)
    .mutation(({ ctx, input }) => readAccountLink(ctx.visitor, input.token)),
  redeemLink: visitorProcedure
    .input(redeemInput)
    .mutation(({ ctx, input }) => redeemAccountLink(ctx.visitor, input)),
});

export const accountRouter = router({
  get: staffProcedure.query(async ({ ctx }) => ({
    ...(await readAccount(ctx.staff)),
    provider: providerName(),
  })),
  rename: staffMutation(renameSelfInput, (staff, input) =>
    renameSelf(staff, input.name, input.from),
  ),
  changePassword: staffMutation(passwordChangeInput, changePassword),
  beginLinking: staffMutation(unlockInput, (staff, { password }) => beginLinking(staff, password)),
  offerTotp: signedInProcedure
    .input(unlockInput)
    .mutation(({ ctx, input }) => offerAuthenticator(ctx.staff, input.password)),
  enrolTotp: signedInProcedure
    .input(enrolmentInput)
    .mutation(({ ctx, input }) => enrolAuthenticator(ctx.staff, input)),
  replaceRecoveryCodes: staffMutation(unlockInput, (staff, { password }) =>
    replaceRecoveryCodes(staff, password),
  ),
  removeTotp: staffMutation(unlockInput, (staff, { password }) =>
    removeAuthenticator(staff, password),
  ),
});
