import { readToday } from "@playpath/clinic";
import { router, staffProcedure } from "@/server/trpc";

export const todayRouter = router({
  get: staffProcedure.query(({ ctx }) => readToday(ctx.staff)),
});
