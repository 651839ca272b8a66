import * as clinic from "@playpath/clinic";
import * as inputs from "@playpath/clinic/inputs";
import { clubProcedure, playerProcedure, router } from "../trpc";

/** Looking makes nobody a player. */
const viewerProcedure = clubProcedure.use(async ({ ctx, next }) =>
  next({ ctx: { viewer: (await ctx.findPlayer()) ?? ctx.visitor } }),
);

export const clubRouter = router({
  register: clubProcedure
    .input(inputs.registrationInput)
    .mutation(({ ctx, input }) => clinic.registerPlayer(ctx.visitor, input.name)),
  sync: playerProcedure
    .input(inputs.syncInput)
    .mutation(({ ctx, input }) => clinic.syncSave(ctx.player, ctx.visitor, input)),
  recoveryCode: playerProcedure.mutation(({ ctx }) => clinic.readRecoveryCode(ctx.player)),
  replaceRecoveryCode: playerProcedure.mutation(({ ctx }) =>
    clinic.replaceRecoveryCode(ctx.player),
  ),
  recover: playerProcedure
    .input(inputs.recoveryInput)
    .mutation(({ ctx, input }) => clinic.recoverPlayer(ctx.player, ctx.visitor, input.code)),
  dailyOutlook: viewerProcedure
    .input(inputs.challengeInput)
    .query(({ ctx, input }) => clinic.readDailyOutlook(ctx.viewer, input)),
  startDaily: playerProcedure
    .input(inputs.attemptInput)
    .mutation(({ ctx, input }) => clinic.startDaily(ctx.player, input)),
  finishDaily: playerProcedure
    .input(inputs.finishInput)
    .mutation(({ ctx, input }) => clinic.finishDaily(ctx.player, input)),
  dailyBoard: viewerProcedure
    .input(inputs.dateInput)
    .query(({ ctx, input }) => clinic.readDailyBoard(ctx.viewer, input.date)),
  ratingBoard: viewerProcedure.query(({ ctx }) => clinic.readRatingBoard(ctx.viewer)),
});
