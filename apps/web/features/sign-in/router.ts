import { readProfile, unlockSignIn } from "@playpath/clinic";
import { unlockInput } from "@playpath/clinic/inputs";
import { router, signedInProcedure, staffProcedure } from "@/server/trpc";

export const signInRouter = router({
  profile: staffProcedure.query(({ ctx }) => readProfile(ctx.staff)),

  unlock: signedInProcedure
    .input(unlockInput)
    .mutation(({ ctx, input }) => unlockSignIn(ctx.staff, input.password)),
});
