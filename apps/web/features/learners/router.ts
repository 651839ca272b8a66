import {
  addLearner,
  editLearner,
  listLearners,
  readLastChange,
  readLearner,
  readNeeds,
  setAccessProfile,
  setSafeguards,
} from "@playpath/clinic";
import {
  accessInput,
  editLearnerInput,
  learnerIdInput,
  learnerInput,
  learnerPartInput,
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
    .input(editLearnerInput)
    .mutation(({ ctx, input }) => editLearner(ctx.staff, input.learnerId, input, input.version)),

  lastChange: staffProcedure
    .input(learnerPartInput)
    .query(({ ctx, input }) => readLastChange(ctx.staff, input.learnerId, input.part)),

  needs: staffProcedure
    .input(learnerIdInput)
    .query(({ ctx, input }) => readNeeds(ctx.staff, input.learnerId)),

  setAccessProfile: staffProcedure
    .input(accessInput)
    .mutation(({ ctx, input }) =>
      setAccessProfile(ctx.staff, input.learnerId, input.accessProfile, input.version),
    ),

  setSafeguards: staffProcedure
    .input(safeguardsInput)
    .mutation(({ ctx, input }) => setSafeguards(ctx.staff, input)),
});
