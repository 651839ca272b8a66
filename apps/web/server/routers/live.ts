import {
  issueTicket,
  letBack,
  listGroups,
  openGroup,
  playingNow,
  readGroupPlaySession,
  readLiveContent,
  readLiveStatus,
  readOverrides,
  stopForDistress,
} from "@playpath/clinic";
import { groupInput, learnerIdInput, playSessionIdInput } from "@playpath/clinic/inputs";
import { liveContentSchema } from "@playpath/game-core/schemas";
import {
  learnerMutation,
  playSessionQuery,
  router,
  staffMutation,
  staffProcedure,
  staffQuery,
} from "../trpc";

const watchedInput = learnerIdInput.extend({
  playSessionId: playSessionIdInput.shape.playSessionId.nullable(),
});

export const liveRouter = router({
  ticket: staffProcedure.mutation(({ ctx }) => issueTicket(ctx.staff)),
  playingNow: staffProcedure.query(({ ctx }) => playingNow(ctx.staff)),
  status: staffQuery(watchedInput, readLiveStatus),
  stopForDistress: staffMutation(watchedInput, stopForDistress),
  letBack: learnerMutation(letBack),
  content: staffQuery(liveContentSchema.extend(learnerIdInput.shape), readLiveContent),
  overrides: playSessionQuery(readOverrides),
});

export const groupsRouter = router({
  open: staffMutation(groupInput, openGroup),
  list: staffProcedure.query(({ ctx }) => listGroups(ctx.staff)),
  playSession: playSessionQuery(readGroupPlaySession),
});
