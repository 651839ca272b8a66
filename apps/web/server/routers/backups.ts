import { readBackups, requestBackup } from "@playpath/clinic";
import { router, staffProcedure } from "../trpc";

export const backupsRouter = router({
  get: staffProcedure.query(({ ctx }) => readBackups(ctx.staff)),

  request: staffProcedure.mutation(({ ctx }) => requestBackup(ctx.staff)),
});
