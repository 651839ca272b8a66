import { safeguardsInput } from "@playpath/clinic/inputs";
import { AVATARS, DEFAULT_ACCESS_PROFILE } from "@playpath/game-core";
import { TEMPLATES } from "@playpath/game-core/concepts";
import { accessProfileSchema } from "@playpath/game-core/schemas";
import { z } from "zod";
import sampleLearners from "./sample-learners.json";

export const CLINIC_NAME = "Sample clinic (simulated)";

export const SAMPLE_STAFF = [
  { name: "Sample Clinician", email: "clinician@example.org", isAdmin: true, isClinician: true },
  { name: "Sample Colleague", email: "colleague@example.org", isAdmin: false, isClinician: true },
  { name: "Sample Admin", email: "admin@example.org", isAdmin: true, isClinician: false },
] as const;

const share = z.number().min(0).max(1);
const settings = z.record(z.string(), z.unknown()).optional();

const sampleLearnerSchema = z.strictObject({
  firstName: z.string(),
  /** Printed beside their link. */
  shows: z.string(),
  language: z.string().default("en"),
  access: settings
    .transform((changes): unknown => ({ ...DEFAULT_ACCESS_PROFILE, ...changes }))
    .pipe(accessProfileSchema)
    .prefault({}),
  safeguards: safeguardsInput.omit({ learnerId: true }).optional(),
  avatar: z.enum(AVATARS),
  clinician: z.enum(SAMPLE_STAFF.map((member) => member.email)),
  targets: z.array(z.string()),
  games: z.array(z.enum(TEMPLATES)),
  settings,
  /** Applied to their first assignment halfway through their history. */
  laterSettings: settings,
  /** The share of days on which they play. */
  attendance: share,
  /** The share of trials that they know, on their first day and on their last. */
  knows: z.tuple([share, share]),
  /** The shares of unknown trials on which they wait for a prompt, or let the time pass. */
  waits: share,
  silent: share,
  endsInDistress: z.boolean().optional(),
});

export type SampleLearner = z.infer<typeof sampleLearnerSchema>;
export const SAMPLE_LEARNERS = z.array(sampleLearnerSchema).parse(sampleLearners);
