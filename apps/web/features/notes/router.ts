import { listNotes, saveNote } from "@playpath/clinic";
import { learnerIdInput, noteInput } from "@playpath/clinic/inputs";
import { z } from "zod";
import { router, staffProcedure } from "@/server/trpc";

export const notesRouter = router({
  list: staffProcedure
    .input(learnerIdInput.extend({ cursor: z.uuid().nullish() }))
    .query(({ ctx, input }) => listNotes(ctx.staff, input.learnerId, input.cursor)),

  save: staffProcedure.input(noteInput).mutation(({ ctx, input }) => saveNote(ctx.staff, input)),
});
