import {
  issueTicket,
  letBack,
  playingNow,
  readLiveContent,
  readOverrides,
  readStanding,
  stopForDistress,
} from "@playpath/clinic";
import { learnerIdInput, playSessionIdInput } from "@playpath/clinic/inputs";
import { liveContentSchema } from "@playpath/game-core/schemas";
import { router, staffProcedure } from "../trpc";

const watchedInput = learnerIdInput.extend({
  playSessionId: playSessionIdInput.shape.playSessionId.nullable(),
});

export const liveRouter = router({
  ticket: staffProcedure.mutation(({ ctx }) => issueTicket(ctx.staff)),

  playingNow: staffProcedure.query(({ ctx }) => playingNow(ctx.staff)),

  standing: staffProcedure
    .input(watchedInput)
    .query(({ ctx, input }) => readStanding(ctx.staff, input)),

  stopForDistress: staffProcedure
    .input(watchedInput)
    .mutation(({ ctx, input }) => stopForDistress(ctx.staff, input)),

  letBack: staffProcedure
    .input(learnerIdInput)
    .mutation(({ ctx, input }) => letBack(ctx.staff, input.learnerId)),

  content: staffProcedure
    .input(liveContentSchema.extend(learnerIdInput.shape))
    .query(({ ctx, input }) => readLiveContent(ctx.staff, input)),

  overrides: staffProcedure
    .input(playSessionIdInput)
    .query(({ ctx, input }) => readOverrides(ctx.staff, input.playSessionId)),
});
