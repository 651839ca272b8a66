import { readEvidence } from "@playpath/clinic";
import { evidenceInput } from "@playpath/clinic/inputs";
import { router, staffProcedure } from "../trpc";

export const evidenceRouter = router({
  get: staffProcedure
    .input(evidenceInput)
    .query(({ ctx, input }) => readEvidence(ctx.staff, input)),
});
