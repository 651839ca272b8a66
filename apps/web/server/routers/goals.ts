import {
  acknowledgeRework,
  choosePhase,
  closeGoal,
  confirmMastery,
  editGoal,
  readGoals,
  setGoal,
} from "@playpath/clinic";
import {
  goalClosingInput,
  goalEditInput,
  goalInput,
  periodInput,
  phaseInput,
  seenGoalInput,
} from "@playpath/clinic/inputs";
import { router, staffProcedure } from "../trpc";

export const goalsRouter = router({
  list: staffProcedure
    .input(periodInput)
    .query(({ ctx, input }) => readGoals(ctx.staff, input.learnerId, input.back)),

  set: staffProcedure.input(goalInput).mutation(({ ctx, input }) => setGoal(ctx.staff, input)),

  edit: staffProcedure
    .input(goalEditInput)
    .mutation(({ ctx, input }) => editGoal(ctx.staff, input)),

  choosePhase: staffProcedure
    .input(phaseInput)
    .mutation(({ ctx, input }) => choosePhase(ctx.staff, input)),

  confirm: staffProcedure
    .input(seenGoalInput)
    .mutation(({ ctx, input }) => confirmMastery(ctx.staff, input)),

  acknowledgeRework: staffProcedure
    .input(seenGoalInput.omit({ revision: true }))
    .mutation(({ ctx, input }) => acknowledgeRework(ctx.staff, input.assignmentId, input.goalId)),

  setClosed: staffProcedure
    .input(goalClosingInput)
    .mutation(({ ctx, input }) => closeGoal(ctx.staff, input, input.closed)),
});
