import { z } from "zod";

const day = z.iso
  .date("Enter a whole date")
  .refine((value) => value >= "2000" && value < "2200", "Enter a date from 2000 to 2199");

/** Days in the learner's time zone, both included. An end that is left out is open. */
export const daysInput = z
  .object({ from: day.optional(), to: day.optional() })
  .refine(({ from, to }) => !from || !to || from <= to, {
    path: ["to"],
    message: "The last day cannot be before the first",
  });
export type Days = z.infer<typeof daysInput>;

export const reportInput = daysInput.safeExtend({ learnerId: z.uuid() });
export type ReportInput = z.infer<typeof reportInput>;
