import { setUp, setupStatus } from "@playpath/clinic";
import { setupInput } from "@playpath/clinic/inputs";
import { router, visitorProcedure } from "../trpc";

export const setupRouter = router({
  status: visitorProcedure.query(({ ctx }) => setupStatus(ctx.visitor)),

  create: visitorProcedure
    .input(setupInput)
    .mutation(({ ctx, input }) => setUp(ctx.visitor, input)),
});
