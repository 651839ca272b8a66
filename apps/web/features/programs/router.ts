import {
  assign,
  chooseLevel,
  pauseAssignment,
  readProgram,
  removeAssignment,
  reorderProgram,
  reviseAssignment,
} from "@playpath/clinic";
import {
  assignInput,
  assignmentIdInput,
  learnerIdInput,
  levelInput,
  reviseInput,
} from "@playpath/clinic/inputs";
import { z } from "zod";
import { router, staffProcedure } from "@/server/trpc";

export const programsRouter = router({
  get: staffProcedure
    .input(learnerIdInput)
    .query(({ ctx, input }) => readProgram(ctx.staff, input.learnerId)),

  assign: staffProcedure.input(assignInput).mutation(({ ctx, input }) => assign(ctx.staff, input)),

  revise: staffProcedure
    .input(reviseInput)
    .mutation(({ ctx, input }) => reviseAssignment(ctx.staff, input)),

  setPaused: staffProcedure
    .input(assignmentIdInput.extend({ paused: z.boolean() }))
    .mutation(({ ctx, input }) => pauseAssignment(ctx.staff, input.assignmentId, input.paused)),

  setRemoved: staffProcedure
    .input(assignmentIdInput.extend({ removed: z.boolean() }))
    .mutation(({ ctx, input }) => removeAssignment(ctx.staff, input.assignmentId, input.removed)),

  setLevel: staffProcedure
    .input(levelInput)
    .mutation(({ ctx, input }) =>
      chooseLevel(ctx.staff, input.assignmentId, input.level, input.reason),
    ),

  reorder: staffProcedure
    .input(learnerIdInput.extend({ order: z.array(z.uuid()) }))
    .mutation(({ ctx, input }) => reorderProgram(ctx.staff, input.learnerId, input.order)),
});
