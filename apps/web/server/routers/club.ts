import {
  finishDaily,
  readDailyBoard,
  readDailyOutlook,
  readRatingBoard,
  readRecoveryCode,
  recoverPlayer,
  registerPlayer,
  replaceRecoveryCode,
  startDaily,
  syncSave,
} from "@playpath/clinic";
import {
  attemptInput,
  challengeInput,
  dateInput,
  finishInput,
  recoveryInput,
  registrationInput,
  syncInput,
} from "@playpath/clinic/inputs";
import { clubProcedure, playerProcedure, router } from "../trpc";

/** Looking makes nobody a player. */
const viewerProcedure = clubProcedure.use(async ({ ctx, next }) =>
  next({ ctx: { viewer: (await ctx.findPlayer()) ?? ctx.visitor } }),
);

export const clubRouter = router({
  register: clubProcedure
    .input(registrationInput)
    .mutation(({ ctx, input }) => registerPlayer(ctx.visitor, input.name)),
  sync: playerProcedure
    .input(syncInput)
    .mutation(({ ctx, input }) => syncSave(ctx.player, ctx.visitor, input)),
  recoveryCode: playerProcedure.mutation(({ ctx }) => readRecoveryCode(ctx.player)),
  replaceRecoveryCode: playerProcedure.mutation(({ ctx }) => replaceRecoveryCode(ctx.player)),
  recover: playerProcedure
    .input(recoveryInput)
    .mutation(({ ctx, input }) => recoverPlayer(ctx.player, ctx.visitor, input.code)),
  dailyOutlook: viewerProcedure
    .input(challengeInput)
    .query(({ ctx, input }) => readDailyOutlook(ctx.viewer, input)),
  startDaily: playerProcedure
    .input(attemptInput)
    .mutation(({ ctx, input }) => startDaily(ctx.player, input)),
  finishDaily: playerProcedure
    .input(finishInput)
    .mutation(({ ctx, input }) => finishDaily(ctx.player, input)),
  dailyBoard: viewerProcedure
    .input(dateInput)
    .query(({ ctx, input }) => readDailyBoard(ctx.viewer, input.date)),
  ratingBoard: viewerProcedure.query(({ ctx }) => readRatingBoard(ctx.viewer)),
});
