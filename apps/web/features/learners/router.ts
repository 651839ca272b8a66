import { addLearner, editLearner, listLearners, readLearner } from "@playpath/clinic";
import { learnerIdInput, learnerInput } from "@playpath/clinic/inputs";
import { router, staffProcedure } from "@/server/trpc";

export const learnersRouter = router({
  list: staffProcedure.query(({ ctx }) => listLearners(ctx.staff)),

  get: staffProcedure
    .input(learnerIdInput)
    .query(({ ctx, input }) => readLearner(ctx.staff, input.learnerId)),

  add: staffProcedure
    .input(learnerInput)
    .mutation(({ ctx, input }) => addLearner(ctx.staff, input)),

  edit: staffProcedure
    .input(learnerInput.extend(learnerIdInput.shape))
    .mutation(({ ctx, input }) => editLearner(ctx.staff, input.learnerId, input)),
});
