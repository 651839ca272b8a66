import { registerPlayer } from "@playpath/clinic";
import { z } from "zod";
import { clubProcedure, router } from "@/server/trpc";

export const clubRouter = router({
  register: clubProcedure
    .input(z.object({ name: z.int().min(0) }))
    .mutation(({ ctx, input }) => registerPlayer(ctx.visitor, input.name)),
});
