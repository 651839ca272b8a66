import { z } from "zod";
import { daysInput } from "../reports/inputs";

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
