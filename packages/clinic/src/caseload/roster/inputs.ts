import { languageSchema } from "@playpath/game-core/schemas";
import { z } from "zod";
import { ENCODINGS } from "../../files/inputs";

export const ROSTER_LIMITS = { bytes: 5e6, rows: 20_000 } as const;

export const ROSTER_FIELDS = [
  "firstName",
  "lastName",
  "secondLastName",
  "fullName",
  "lastThenFirst",
  "birthDate",
  "language",
  "reference",
  "role",
  "status",
] as const;
export type RosterField = (typeof ROSTER_FIELDS)[number];

export const DATE_ORDERS = ["day-first", "month-first", "year-first"] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

export const DEFAULT_LANGUAGE = "en";
export const MAX_LEFT_OUT = 500;

/** A person's answers about a file. Whatever is left out is worked out from the file. */
export const rosterChoices = z.object({
  encoding: z.enum(ENCODINGS).optional(),
  sheet: z.string().max(200).optional(),
  /** 0 when no row names the columns. */
  headerRow: z.int().min(0).optional(),
  /** What each column holds, from the left. Null leaves one out. */
  columns: z.array(z.enum(ROSTER_FIELDS).nullable()).max(1000).optional(),
  dates: z.enum(DATE_ORDERS).optional(),
  leaveOut: z.array(z.int()).max(MAX_LEFT_OUT).optional(),
  /** For rows that name no language. */
  language: languageSchema.optional(),
  /** Also gives `language` to rows whose own is not installed. */
  replaceLanguages: z.boolean().optional(),
});
export type RosterChoices = z.infer<typeof rosterChoices>;
