import {
  giveCode,
  noteActivity,
  readAccountLink,
  readIdleTime,
  readProfile,
  redeemAccountLink,
  requestPasswordReset,
  unlockSignIn,
} from "@playpath/clinic";
import {
  accountLinkInput,
  forgottenInput,
  redeemInput,
  totpCodeInput,
  unlockInput,
} from "@playpath/clinic/inputs";
import { router, signedInProcedure, staffProcedure, visitorProcedure } from "../trpc";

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
