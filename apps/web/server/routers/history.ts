import {
  dismissQuarantined,
  excludePlaySession,
  listPlaySessions,
  markConcernSeen,
  markLostConcernSeen,
  readPlaySession,
  readReplay,
  readSetAside,
  settleHeldEvents,
} from "@playpath/clinic";
import { exclusionInput, learnerIdInput, playSessionIdInput } from "@playpath/clinic/inputs";
import { CONCERNS } from "@playpath/game-core";
import { z } from "zod";
import { router, staffProcedure } from "../trpc";

export const historyRouter = router({
  list: staffProcedure
    .input(learnerIdInput.extend({ cursor: z.uuid().nullish() }))
    .query(({ ctx, input }) => listPlaySessions(ctx.staff, input.learnerId, input.cursor)),

  get: staffProcedure
    .input(playSessionIdInput)
    .query(({ ctx, input }) => readPlaySession(ctx.staff, input.playSessionId)),

  replay: staffProcedure
    .input(playSessionIdInput)
    .query(({ ctx, input }) => readReplay(ctx.staff, input.playSessionId)),

  exclude: staffProcedure
    .input(exclusionInput)
    .mutation(({ ctx, input }) => excludePlaySession(ctx.staff, input)),

  markConcernSeen: staffProcedure
    .input(playSessionIdInput.extend({ concern: z.enum(CONCERNS).optional() }))
    .mutation(({ ctx, input }) => markConcernSeen(ctx.staff, input.playSessionId, input.concern)),

  markLostConcernSeen: staffProcedure
    .input(learnerIdInput.extend(playSessionIdInput.shape))
    .mutation(({ ctx, input }) =>
      markLostConcernSeen(ctx.staff, input.learnerId, input.playSessionId),
    ),

  setAside: staffProcedure
    .input(learnerIdInput)
    .query(({ ctx, input }) => readSetAside(ctx.staff, input.learnerId)),

  dismissQuarantined: staffProcedure
    .input(learnerIdInput.extend({ through: z.iso.datetime() }))
    .mutation(({ ctx, input }) => dismissQuarantined(ctx.staff, input.learnerId, input.through)),

  settleHeld: staffProcedure
    .input(learnerIdInput.extend({ accept: z.boolean() }))
    .mutation(({ ctx, input }) => settleHeldEvents(ctx.staff, input.learnerId, input.accept)),
});
