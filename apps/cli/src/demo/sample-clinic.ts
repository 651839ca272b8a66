import { isRefusal, type Service, signIn, signOut } from "@playpath/clinic";
import { type Discipline, safeguardsInput } from "@playpath/clinic/inputs";
import { AVATARS, DEFAULT_ACCESS_PROFILE } from "@playpath/game-core";
import { accessProfileSchema } from "@playpath/game-core/schemas";
import { z } from "zod";
import { playsSchema } from "./courses";
import sampleLearners from "./sample-learners.json";

export const CLINIC_NAME = "Sample clinic (simulated)";

export const SAMPLE_STAFF = [
  { name: "Sample Clinician", email: "clinician@example.org", isAdmin: true, isClinician: true },
  { name: "Sample Colleague", email: "colleague@example.org", isAdmin: false, isClinician: true },
  { name: "Sample Admin", email: "admin@example.org", isAdmin: true, isClinician: false },
] as const;

/** So that the queue can be tried. Nothing is signed off: only real people do that. */
export const SAMPLE_DISCIPLINES: Record<(typeof SAMPLE_STAFF)[number]["email"], Discipline[]> = {
  "clinician@example.org": ["slp", "accessibility", "play_test", "clinical"],
  "colleague@example.org": ["slp", "cultural_language", "safeguarding", "native_language"],
  "admin@example.org": ["privacy", "technical"],
};

const sampleLearnerSchema = z.strictObject({
  firstName: z.string(),
  /** Printed beside their link. */
  shows: z.string(),
  language: z.string().default("en"),
  access: z
    .record(z.string(), z.unknown())
    .transform((changes): unknown => ({ ...DEFAULT_ACCESS_PROFILE, ...changes }))
    .pipe(accessProfileSchema)
    .prefault({}),
  safeguards: safeguardsInput.omit({ learnerId: true, version: true }).optional(),
  avatar: z.enum(AVATARS),
  clinician: z.enum(SAMPLE_STAFF.map((member) => member.email)),
  /** The share of days on which they play. */
  attendance: z.number().min(0).max(1),
  /** On the game at this place in their program, with these changes to the usual criterion. */
  goal: z
    .strictObject({
      game: z.int().default(0),
      criterion: z.record(z.string(), z.number()).optional(),
    })
    .optional(),
  plays: playsSchema,
});

export type SampleLearner = z.infer<typeof sampleLearnerSchema>;
export const SAMPLE_LEARNERS = z.array(sampleLearnerSchema).parse(sampleLearners);

/** Null once a visitor to the demo has changed the account, which must not stop the next start. */
export async function signInAsSample(service: Service, email: string, password: string) {
  try {
    const staff = await signIn(service.visitor("demo"), { email, password });
    if (staff.isClinician) return staff;
    await signOut(staff);
  } catch (error) {
    if (!isRefusal(error)) throw error;
  }
  return null;
}
