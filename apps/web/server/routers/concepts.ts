import { readConceptPlaySession, readConceptResults, readConceptSample } from "@playpath/clinic";
import { learnerIdInput, periodInput, playSessionIdInput } from "@playpath/clinic/inputs";
import { router, staffProcedure } from "../trpc";

export const conceptsRouter = router({
  results: staffProcedure
    .input(periodInput)
    .query(({ ctx, input }) => readConceptResults(ctx.staff, input.learnerId, input.back)),

  sample: staffProcedure
    .input(learnerIdInput)
    .query(({ ctx, input }) => readConceptSample(ctx.staff, input.learnerId)),

  playSession: staffProcedure
    .input(playSessionIdInput)
    .query(({ ctx, input }) => readConceptPlaySession(ctx.staff, input.playSessionId)),
});
