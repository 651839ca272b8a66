import { sizeExport } from "@playpath/clinic";
import { exportInput } from "@playpath/clinic/inputs";
import { router, staffProcedure } from "../trpc";

export const exportsRouter = router({
  /** It changes nothing, but a selection of learners can be too long for a query's address. */
  size: staffProcedure
    .input(exportInput)
    .mutation(({ ctx, input }) => sizeExport(ctx.staff, input)),
});
