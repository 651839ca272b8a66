import {
  addLearner,
  editLearner,
  listLearners,
  readLearner,
  readNeeds,
  setAccessProfile,
  setSafeguards,
} from "@playpath/clinic";
import {
  accessInput,
  learnerIdInput,
  learnerInput,
  safeguardsInput,
} from "@playpath/clinic/inputs";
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

  needs: staffProcedure
    .input(learnerIdInput)
    .query(({ ctx, input }) => readNeeds(ctx.staff, input.learnerId)),

  setAccessProfile: staffProcedure
    .input(accessInput)
    .mutation(({ ctx, input }) =>
      setAccessProfile(ctx.staff, input.learnerId, input.accessProfile),
    ),

  setSafeguards: staffProcedure
    .input(safeguardsInput)
    .mutation(({ ctx, input }) => setSafeguards(ctx.staff, input)),
});
