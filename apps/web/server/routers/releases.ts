import {
  previewReleaseChange,
  readRelease,
  readReleaseHistory,
  reinstateReleases,
  rollBackTo,
  withdrawRelease,
} from "@playpath/clinic";
import {
  lineageInput,
  reinstateInput,
  releaseChangeInput,
  releaseInput,
  withdrawalInput,
} from "@playpath/clinic/inputs";
import { router, staffProcedure } from "../trpc";

export const releasesRouter = router({
  history: staffProcedure
    .input(lineageInput)
    .query(({ ctx, input }) => readReleaseHistory(ctx.staff, input)),

  get: staffProcedure.input(releaseInput).query(({ ctx, input }) => readRelease(ctx.staff, input)),

  impact: staffProcedure
    .input(releaseChangeInput)
    .query(({ ctx, input }) => previewReleaseChange(ctx.staff, input)),

  withdraw: staffProcedure
    .input(withdrawalInput)
    .mutation(({ ctx, input }) => withdrawRelease(ctx.staff, input)),

  rollBack: staffProcedure
    .input(withdrawalInput)
    .mutation(({ ctx, input }) => rollBackTo(ctx.staff, input)),

  reinstate: staffProcedure
    .input(reinstateInput)
    .mutation(({ ctx, input }) => reinstateReleases(ctx.staff, input)),
});
