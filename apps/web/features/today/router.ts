import { readToday, unseenConcerns } from "@playpath/clinic";
import { router, staffProcedure } from "@/server/trpc";

export const todayRouter = router({
  get: staffProcedure.query(({ ctx }) => readToday(ctx.staff)),

  concerns: staffProcedure.query(({ ctx }) => unseenConcerns(ctx.staff)),
});
