import { type Discipline, safeguardsInput } from "@playpath/clinic/inputs";
import { AVATARS, DEFAULT_ACCESS_PROFILE } from "@playpath/game-core";
import { TEMPLATE_NAMES } from "@playpath/game-core/language";
import { MOVEMENT_INPUTS } from "@playpath/game-core/movement";
import { accessProfileSchema } from "@playpath/game-core/schemas";
import { z } from "zod";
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

const share = z.number().min(0).max(1);
const settings = z.record(z.string(), z.unknown()).optional();

/** On their first day and on their last. */
const overTime = (value: z.ZodNumber) => z.tuple([value, value]);

const conceptPlay = z.strictObject({
  activity: z.literal("concepts"),
  targets: z.array(z.string()),
  games: z.array(z.enum(TEMPLATE_NAMES)),
  settings,
  /** Applied to their first assignment halfway through their history. */
  laterSettings: settings,
  /** The share of trials that they know. */
  knows: overTime(share),
  /** The shares of unknown trials on which they wait for a prompt, or let the time pass. */
  waits: share,
  silent: share,
  endsInDistress: z.boolean().optional(),
});

const walking = z.strictObject({
  activity: z.literal("space_walking"),
  input: z.enum(MOVEMENT_INPUTS).default("camera"),
  stepMs: overTime(z.number()),
  leftFactor: z.number().default(1),
  endsInNearFall: z.boolean().optional(),
});

const setPlay = z.strictObject({
  activity: z.literal("set"),
  /** The rung at which they are right half of the time. */
  reach: overTime(z.number()),
});

const sampleLearnerSchema = z.strictObject({
  firstName: z.string(),
  /** Printed beside their link. */
  shows: z.string(),
  language: z.string().default("en"),
  access: settings
    .transform((changes): unknown => ({ ...DEFAULT_ACCESS_PROFILE, ...changes }))
    .pipe(accessProfileSchema)
    .prefault({}),
  safeguards: safeguardsInput.omit({ learnerId: true, version: true }).optional(),
  avatar: z.enum(AVATARS),
  clinician: z.enum(SAMPLE_STAFF.map((member) => member.email)),
  /** The share of days on which they play. */
  attendance: share,
  /** On the game at this place in their program, with these changes to the usual criterion. */
  goal: z
    .strictObject({
      game: z.int().default(0),
      criterion: z.record(z.string(), z.number()).optional(),
    })
    .optional(),
  plays: z.discriminatedUnion("activity", [conceptPlay, walking, setPlay]),
});

export type SampleLearner = z.infer<typeof sampleLearnerSchema>;
export type Plays<Activity> = Extract<SampleLearner["plays"], { activity: Activity }>;
export const SAMPLE_LEARNERS = z.array(sampleLearnerSchema).parse(sampleLearners);
