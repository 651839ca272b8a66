import {
  beginLinking,
  changePassword,
  enrolAuthenticator,
  offerAuthenticator,
  readAccount,
  removeAuthenticator,
  renameSelf,
  replaceRecoveryCodes,
} from "@playpath/clinic";
import {
  enrolmentInput,
  passwordChangeInput,
  renameSelfInput,
  unlockInput,
} from "@playpath/clinic/inputs";
import { providerName } from "../oidc";
import { router, signedInProcedure, staffProcedure } from "../trpc";

const confirmedProcedure = staffProcedure.input(unlockInput);

export const accountRouter = router({
  get: staffProcedure.query(async ({ ctx }) => ({
    ...(await readAccount(ctx.staff)),
    provider: providerName(),
  })),

  rename: staffProcedure
    .input(renameSelfInput)
    .mutation(({ ctx, input }) => renameSelf(ctx.staff, input.name, input.from)),

  changePassword: staffProcedure
    .input(passwordChangeInput)
    .mutation(({ ctx, input }) => changePassword(ctx.staff, input)),

  beginLinking: confirmedProcedure.mutation(({ ctx, input }) =>
    beginLinking(ctx.staff, input.password),
  ),

  offerTotp: signedInProcedure
    .input(unlockInput)
    .mutation(({ ctx, input }) => offerAuthenticator(ctx.staff, input.password)),

  enrolTotp: signedInProcedure
    .input(enrolmentInput)
    .mutation(({ ctx, input }) => enrolAuthenticator(ctx.staff, input)),

  replaceRecoveryCodes: confirmedProcedure.mutation(({ ctx, input }) =>
    replaceRecoveryCodes(ctx.staff, input.password),
  ),

  removeTotp: confirmedProcedure.mutation(({ ctx, input }) =>
    removeAuthenticator(ctx.staff, input.password),
  ),
});
