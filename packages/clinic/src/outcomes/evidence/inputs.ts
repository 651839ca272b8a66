import { z } from "zod";

const day = z.iso.date("Enter a whole date");

/** Days are the learner's own, and both ends are included. Whatever is left out is unlimited. */
export const evidenceInput = z
  .object({
    learnerId: z.uuid(),
    from: day.optional(),
    to: day.optional(),
    assignmentId: z.uuid().lowercase().optional(),
    /** How many periods before the latest each chart over time is to show. */
    back: z.int().min(0).optional(),
  })
  .refine(({ from, to }) => !from || !to || from <= to, {
    path: ["to"],
    error: "The last day cannot be before the first",
  });
export type EvidenceInput = z.infer<typeof evidenceInput>;
export type EvidenceScope = Omit<EvidenceInput, "learnerId">;
