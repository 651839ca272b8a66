import { readWalkPlaySession, readWalkResults } from "@playpath/clinic";
import { learnerIdInput, playSessionIdInput } from "@playpath/clinic/inputs";
import { router, staffProcedure } from "@/server/trpc";

export const spaceWalkingRouter = router({
  results: staffProcedure
    .input(learnerIdInput)
    .query(({ ctx, input }) => readWalkResults(ctx.staff, input.learnerId)),

  playSession: staffProcedure
    .input(playSessionIdInput)
    .query(({ ctx, input }) => readWalkPlaySession(ctx.staff, input.playSessionId)),
});
