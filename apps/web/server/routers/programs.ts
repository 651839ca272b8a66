import {
  assign,
  chooseLevel,
  pauseAssignment,
  readAssignmentChanges,
  readProgram,
  removeAssignment,
  reorderProgram,
  reviseAssignment,
  sendProbeEarly,
} from "@playpath/clinic";
import {
  assignInput,
  assignmentIdInput,
  learnerIdInput,
  levelInput,
  orderInput,
  reviseInput,
  seenAssignmentInput,
} from "@playpath/clinic/inputs";
import { z } from "zod";
import { router, staffProcedure } from "../trpc";

export const programsRouter = router({
  get: staffProcedure
    .input(learnerIdInput)
    .query(({ ctx, input }) => readProgram(ctx.staff, input.learnerId)),

  changes: staffProcedure
    .input(assignmentIdInput.extend({ since: z.int() }))
    .query(({ ctx, input }) => readAssignmentChanges(ctx.staff, input.assignmentId, input.since)),

  assign: staffProcedure.input(assignInput).mutation(({ ctx, input }) => assign(ctx.staff, input)),

  revise: staffProcedure
    .input(reviseInput)
    .mutation(({ ctx, input }) => reviseAssignment(ctx.staff, input)),

  setPaused: staffProcedure
    .input(seenAssignmentInput.extend({ paused: z.boolean() }))
    .mutation(({ ctx, input }) =>
      pauseAssignment(ctx.staff, input.assignmentId, input.paused, input.revision),
    ),

  setRemoved: staffProcedure
    .input(seenAssignmentInput.extend({ removed: z.boolean() }))
    .mutation(({ ctx, input }) =>
      removeAssignment(ctx.staff, input.assignmentId, input.removed, input.revision),
    ),

  setLevel: staffProcedure
    .input(levelInput)
    .mutation(({ ctx, input }) =>
      chooseLevel(ctx.staff, input.assignmentId, input.level, input.reason, input.revision),
    ),

  sendEarly: staffProcedure
    .input(assignmentIdInput)
    .mutation(({ ctx, input }) => sendProbeEarly(ctx.staff, input.assignmentId)),

  reorder: staffProcedure
    .input(orderInput)
    .mutation(({ ctx, input }) =>
      reorderProgram(ctx.staff, input.learnerId, input.order, input.from),
    ),
});
