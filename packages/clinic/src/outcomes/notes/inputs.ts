import { textSchema } from "@playpath/game-core/schemas";
import { z } from "zod";

const NOTE_LIMIT = 50_000;

const versionNumber = z.int().min(0).max(1_000_000);

export const noteInput = z.object({
  learnerId: z.uuid(),
  /** Chosen by the caller, so that sending a new note twice makes one. */
  noteId: z.uuid(),
  /** The number of the version that was being edited, or 0 for a new note. */
  basedOn: versionNumber,
  text: textSchema(NOTE_LIMIT).min(1, "Write the note first"),
  /** For a new note, when the draft that it holds was prepared. */
  draftedAt: z.iso.datetime().optional(),
  withdrawn: z.boolean().default(false),
});
export type NoteInput = z.infer<typeof noteInput>;

export const noteVersionsInput = noteInput
  .pick({ learnerId: true, noteId: true })
  .extend({ before: versionNumber, cursor: versionNumber.nullish() });
export type NoteVersionsInput = z.infer<typeof noteVersionsInput>;
