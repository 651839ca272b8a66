import {
  listOwnPhotos,
  readOwnBoard,
  removeOwnBoard,
  setButtonMeaning,
  setPhotoRemoved,
} from "@playpath/clinic";
import { buttonMeaningInput, learnerIdInput, photoRemovalInput } from "@playpath/clinic/inputs";
import { router, staffProcedure } from "../trpc";

export const ownContentRouter = router({
  photos: staffProcedure
    .input(learnerIdInput)
    .query(({ ctx, input }) => listOwnPhotos(ctx.staff, input.learnerId)),

  setPhotoRemoved: staffProcedure
    .input(photoRemovalInput)
    .mutation(({ ctx, input }) => setPhotoRemoved(ctx.staff, input)),

  board: staffProcedure
    .input(learnerIdInput)
    .query(({ ctx, input }) => readOwnBoard(ctx.staff, input.learnerId)),

  setButtonMeaning: staffProcedure
    .input(buttonMeaningInput)
    .mutation(({ ctx, input }) => setButtonMeaning(ctx.staff, input)),

  removeBoard: staffProcedure
    .input(learnerIdInput)
    .mutation(({ ctx, input }) => removeOwnBoard(ctx.staff, input.learnerId)),
});
