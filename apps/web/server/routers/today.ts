import { readToday, unseenConcerns } from "@playpath/clinic";
import { todayInput } from "@playpath/clinic/inputs";
import { router, staffProcedure } from "../trpc";

export const todayRouter = router({
  get: staffProcedure
    .input(todayInput.optional())
    .query(({ ctx, input }) => readToday(ctx.staff, input)),

  concerns: staffProcedure.query(({ ctx }) => unseenConcerns(ctx.staff)),
});
