import { issueTicket, playingNow, readLiveContent, readOverrides } from "@playpath/clinic";
import { learnerIdInput, playSessionIdInput } from "@playpath/clinic/inputs";
import { liveContentSchema } from "@playpath/game-core/schemas";
import { router, staffProcedure } from "@/server/trpc";

export const liveRouter = router({
  ticket: staffProcedure.mutation(({ ctx }) => issueTicket(ctx.staff)),

  playingNow: staffProcedure.query(({ ctx }) => playingNow(ctx.staff)),

  content: staffProcedure
    .input(liveContentSchema.extend(learnerIdInput.shape))
    .query(({ ctx, input }) => readLiveContent(ctx.staff, input)),

  overrides: staffProcedure
    .input(playSessionIdInput)
    .query(({ ctx, input }) => readOverrides(ctx.staff, input.playSessionId)),
});
