import {
  lockSignIn,
  Refusal,
  readDevices,
  readLink,
  replaceLink,
  revokeLink,
} from "@playpath/clinic";
import { learnerIdInput } from "@playpath/clinic/inputs";
import { playPath } from "@playpath/game-core";
import { environment } from "@/server/environment";
import { router, staffProcedure } from "@/server/trpc";
import { linkAddress } from "./address";

const linkProcedure = staffProcedure.input(learnerIdInput);

export const linksRouter = router({
  get: linkProcedure.query(async ({ ctx, input }) => {
    const link = await readLink(ctx.staff, input.learnerId);
    const { PUBLIC_URL: publicUrl, PLAYPATH_HOST: listenHost } = environment();
    const { origin, reach } = linkAddress({ publicUrl, listenHost, requestOrigin: ctx.origin });
    return {
      reach,
      /** Where the code is typed. */
      codePage: origin + playPath(),
      link: link && {
        url: origin + playPath(link.token),
        code: link.code,
        createdAt: link.createdAt,
      },
    };
  }),

  devices: linkProcedure.query(({ ctx, input }) => readDevices(ctx.staff, input.learnerId)),

  replace: linkProcedure.mutation(async ({ ctx, input }) => {
    await replaceLink(ctx.staff, input.learnerId);
  }),

  revoke: linkProcedure.mutation(({ ctx, input }) => revokeLink(ctx.staff, input.learnerId)),

  /** Locks this sign-in, and gives the path at which to hand the device over. */
  playHere: linkProcedure.mutation(async ({ ctx, input }) => {
    const link = await readLink(ctx.staff, input.learnerId);
    if (!link) throw new Refusal("conflict", "This learner has no link. Make a new one first.");
    await lockSignIn(ctx.staff);
    return { path: playPath(link.token) };
  }),
});
