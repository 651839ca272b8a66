import { readLibrary } from "@playpath/clinic";
import { router, staffProcedure } from "../trpc";

export const contentRouter = router({
  library: staffProcedure.query(({ ctx }) => readLibrary(ctx.staff)),
});
