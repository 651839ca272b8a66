import { readWalkPlaySession, readWalkResults } from "@playpath/clinic";
import { periodInput, playSessionIdInput } from "@playpath/clinic/inputs";
import { router, staffProcedure } from "../trpc";

export const spaceWalkingRouter = router({
  results: staffProcedure
    .input(periodInput)
    .query(({ ctx, input }) => readWalkResults(ctx.staff, input.learnerId, input.back)),

  playSession: staffProcedure
    .input(playSessionIdInput)
    .query(({ ctx, input }) => readWalkPlaySession(ctx.staff, input.playSessionId)),
});
