import { readReport, readReportSinceNote } from "@playpath/clinic";
import { learnerIdInput, reportInput } from "@playpath/clinic/inputs";
import { router, staffProcedure } from "../trpc";

export const reportsRouter = router({
  forDays: staffProcedure
    .input(reportInput)
    .query(({ ctx, input }) => readReport(ctx.staff, input)),

  sinceLastNote: staffProcedure
    .input(learnerIdInput)
    .query(({ ctx, input }) => readReportSinceNote(ctx.staff, input.learnerId)),
});
