import { readLibrary } from "@playpath/clinic";
import { router, staffProcedure } from "@/server/trpc";

export const contentRouter = router({
  library: staffProcedure.query(({ ctx }) => readLibrary(ctx.staff)),
});
