import { readSetPlaySession, readSetResults } from "@playpath/clinic";
import { learnerIdInput, playSessionIdInput } from "@playpath/clinic/inputs";
import { router, staffProcedure } from "@/server/trpc";

export const setRouter = router({
  results: staffProcedure
    .input(learnerIdInput)
    .query(({ ctx, input }) => readSetResults(ctx.staff, input.learnerId)),

  playSession: staffProcedure
    .input(playSessionIdInput)
    .query(({ ctx, input }) => readSetPlaySession(ctx.staff, input.playSessionId)),
});
