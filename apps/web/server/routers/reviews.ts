import {
  readReviewQueue,
  readReviewSubject,
  readTryout,
  setReviewOwner,
  signOff,
} from "@playpath/clinic";
import { ownerInput, signInput, subjectInput, tryoutInput } from "@playpath/clinic/inputs";
import { router, staffProcedure } from "../trpc";

export const reviewsRouter = router({
  queue: staffProcedure.query(({ ctx }) => readReviewQueue(ctx.staff)),

  subject: staffProcedure
    .input(subjectInput)
    .query(({ ctx, input }) => readReviewSubject(ctx.staff, input)),

  tryout: staffProcedure.input(tryoutInput).query(({ ctx, input }) => readTryout(ctx.staff, input)),

  sign: staffProcedure
    .input(signInput)
    .mutation(({ ctx, input }) => signOff(ctx.staff, input.decisions)),

  setOwner: staffProcedure
    .input(ownerInput)
    .mutation(({ ctx, input }) => setReviewOwner(ctx.staff, input)),
});
