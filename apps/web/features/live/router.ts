import { playingNow } from "@playpath/clinic";
import { router, staffProcedure } from "@/server/trpc";

export const liveRouter = router({
  playingNow: staffProcedure.query(({ ctx }) => playingNow(ctx.staff)),
});
