import { listNotes, listNoteVersions, saveNote } from "@playpath/clinic";
import { learnerIdInput, noteInput, noteVersionsInput } from "@playpath/clinic/inputs";
import { z } from "zod";
import { router, staffProcedure } from "../trpc";

export const notesRouter = router({
  list: staffProcedure
    .input(learnerIdInput.extend({ cursor: z.uuid().nullish() }))
    .query(({ ctx, input }) => listNotes(ctx.staff, input.learnerId, input.cursor)),

  versions: staffProcedure
    .input(noteVersionsInput)
    .query(({ ctx, input }) => listNoteVersions(ctx.staff, input)),

  save: staffProcedure.input(noteInput).mutation(({ ctx, input }) => saveNote(ctx.staff, input)),
});
