import { listGroups, openGroup, readGroupPlaySession } from "@playpath/clinic";
import { groupInput, playSessionIdInput } from "@playpath/clinic/inputs";
import { router, staffProcedure } from "../trpc";

export const groupsRouter = router({
  open: staffProcedure.input(groupInput).mutation(({ ctx, input }) => openGroup(ctx.staff, input)),

  list: staffProcedure.query(({ ctx }) => listGroups(ctx.staff)),

  playSession: staffProcedure
    .input(playSessionIdInput)
    .query(({ ctx, input }) => readGroupPlaySession(ctx.staff, input.playSessionId)),
});
