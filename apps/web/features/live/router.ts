import { issueTicket, playingNow } from "@playpath/clinic";
import { router, staffProcedure } from "@/server/trpc";

export const liveRouter = router({
  ticket: staffProcedure.mutation(({ ctx }) => issueTicket(ctx.staff)),

  playingNow: staffProcedure.query(({ ctx }) => playingNow(ctx.staff)),
});
