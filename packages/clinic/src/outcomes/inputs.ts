import { textSchema } from "@playpath/game-core/schemas";
import { z } from "zod";

const anyDay = z.iso.date("Enter a whole date");
const day = anyDay.refine(
  (value) => value >= "2000" && value < "2200",
  "Enter a date from 2000 to 2199",
);

const periodOf = (end: typeof day) =>
  z
    .object({ from: end.optional(), to: end.optional() })
    .refine(({ from, to }) => !from || !to || from <= to, {
      path: ["to"],
      message: "The last day cannot be before the first",
    });

/** Days in the learner's time zone, both included. An end that is left out is open. */
export const daysInput = periodOf(day);
export type Days = z.infer<typeof daysInput>;

export const reportInput = daysInput.safeExtend({ learnerId: z.uuid() });
export type ReportInput = z.infer<typeof reportInput>;

/** Days are the learner's own, and both ends are included. Whatever is left out is unlimited. */
export const evidenceInput = periodOf(anyDay).safeExtend({
  learnerId: z.uuid(),
  assignmentId: z.uuid().lowercase().optional(),
  /** How many periods before the latest each chart over time is to show. */
  back: z.int().min(0).optional(),
});
export type EvidenceInput = z.infer<typeof evidenceInput>;
export type EvidenceScope = Omit<EvidenceInput, "learnerId">;

export const EXPORT_FORMATS = ["summaries", "trials", "jsonl", "fhir"] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

const MOST_SELECTED = 20_000;

export const exportScopeInput = daysInput.safeExtend({
  /** Left out for the whole caseload. */
  learnerIds: z
    .array(z.uuid("A learner's id is not valid"))
    .min(1, "Choose at least one learner")
    .max(MOST_SELECTED, `Choose at most ${MOST_SELECTED} learners, or the whole caseload`)
    .optional(),
});
export type ExportScope = z.infer<typeof exportScopeInput>;

export const exportInput = exportScopeInput.safeExtend({
  format: z.enum(EXPORT_FORMATS, `The format must be one of ${EXPORT_FORMATS.join(", ")}`),
  /** Also references, dates of birth and anything that staff typed. */
  names: z.boolean().default(false),
  separator: z.enum([",", ";"], "The separator must be a comma or a semicolon").default(","),
});
export type ExportInput = z.infer<typeof exportInput>;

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
