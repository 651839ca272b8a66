import { readSetPlaySession, readSetResults } from "@playpath/clinic";
import { periodInput, playSessionIdInput } from "@playpath/clinic/inputs";
import { router, staffProcedure } from "../trpc";

export const setRouter = router({
  results: staffProcedure
    .input(periodInput)
    .query(({ ctx, input }) => readSetResults(ctx.staff, input.learnerId, input.back)),

  playSession: staffProcedure
    .input(playSessionIdInput)
    .query(({ ctx, input }) => readSetPlaySession(ctx.staff, input.playSessionId)),
});
