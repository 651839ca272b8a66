import {
  addLearner,
  editLearner,
  findSimilarLearners,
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
  searchInput,
  similarLearnersInput,
} from "@playpath/clinic/inputs";
import { router, staffProcedure } from "../trpc";

export const learnersRouter = router({
  list: staffProcedure
    .input(searchInput.optional())
    .query(({ ctx, input }) => listLearners(ctx.staff, input)),

  get: staffProcedure
    .input(learnerIdInput)
    .query(({ ctx, input }) => readLearner(ctx.staff, input.learnerId)),

  /** Changes nothing, but a query would put a name in an address, and so in a proxy's log. */
  similar: staffProcedure
    .input(similarLearnersInput)
    .mutation(({ ctx, input }) => findSimilarLearners(ctx.staff, input)),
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
