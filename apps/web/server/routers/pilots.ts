import {
  acknowledgePilot,
  forbidPilots,
  previewForbiddingPilots,
  readPilotPolicy,
} from "@playpath/clinic";
import { assignmentIdInput } from "@playpath/clinic/inputs";
import { z } from "zod";
import { router, staffProcedure } from "../trpc";

export const pilotsRouter = router({
  policy: staffProcedure.query(({ ctx }) => readPilotPolicy(ctx.staff)),

  impactOfForbidding: staffProcedure.query(({ ctx }) => previewForbiddingPilots(ctx.staff)),

  setForbidden: staffProcedure
    .input(z.object({ forbidden: z.boolean() }))
    .mutation(({ ctx, input }) => forbidPilots(ctx.staff, input.forbidden)),

  acknowledge: staffProcedure
    .input(assignmentIdInput)
    .mutation(({ ctx, input }) => acknowledgePilot(ctx.staff, input.assignmentId)),
});
