import {
  type LinkSecrets,
  lockSignIn,
  Refusal,
  readDevices,
  readLink,
  readLinkCards,
  replaceLink,
  revokeLink,
} from "@playpath/clinic";
import { learnerIdInput, selectionInput } from "@playpath/clinic/inputs";
import { playPath } from "@playpath/game-core";
import { linkAddress } from "@/shared/links/address";
import { environment } from "../environment";
import { router, staffProcedure } from "../trpc";

const linkProcedure = staffProcedure.input(learnerIdInput);

function addressesFor(requestOrigin: string) {
  const { PUBLIC_URL: publicUrl, PLAYPATH_HOST: listenHost } = environment();
  const { origin, reach } = linkAddress({ publicUrl, listenHost, requestOrigin });
  return {
    reach,
    /** Where the code is typed. */
    codePage: origin + playPath(),
    describe: (link: LinkSecrets | null) =>
      link && { url: origin + playPath(link.token), code: link.code, createdAt: link.createdAt },
  };
}

export const linksRouter = router({
  get: linkProcedure.query(async ({ ctx, input }) => {
    const { describe, ...addresses } = addressesFor(ctx.origin);
    return { ...addresses, link: describe(await readLink(ctx.staff, input.learnerId)) };
  }),

  cards: staffProcedure.input(selectionInput).query(async ({ ctx, input }) => {
    const { describe, ...addresses } = addressesFor(ctx.origin);
    const cards = await readLinkCards(ctx.staff, input.learnerIds);
    return { ...addresses, cards: cards.map((card) => ({ ...card, link: describe(card.link) })) };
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
