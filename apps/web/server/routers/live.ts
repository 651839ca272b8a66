import * as clinic from "@playpath/clinic";
import { groupInput, learnerIdInput, playSessionIdInput } from "@playpath/clinic/inputs";
import { liveContentSchema } from "@playpath/game-core/schemas";
import {
  learnerMutation,
  playSessionQuery,
  staffMutation,
  staffProcedure,
  staffQuery,
} from "../trpc";

const watchedInput = learnerIdInput.extend({
  playSessionId: playSessionIdInput.shape.playSessionId.nullable(),
});

export const liveRouters = {
  live: {
    ticket: staffProcedure.mutation(({ ctx }) => clinic.issueTicket(ctx.staff)),
    playingNow: staffProcedure.query(({ ctx }) => clinic.playingNow(ctx.staff)),
    status: staffQuery(watchedInput, clinic.readLiveStatus),
    stopForDistress: staffMutation(watchedInput, clinic.stopForDistress),
    letBack: learnerMutation(clinic.letBack),
    content: staffQuery(liveContentSchema.extend(learnerIdInput.shape), clinic.readLiveContent),
    overrides: playSessionQuery(clinic.readOverrides),
  },

  groups: {
    open: staffMutation(groupInput, clinic.openGroup),
    list: staffProcedure.query(({ ctx }) => clinic.listGroups(ctx.staff)),
    playSession: playSessionQuery(clinic.readGroupPlaySession),
  },
};
