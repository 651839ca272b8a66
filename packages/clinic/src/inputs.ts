// What callers may send. Forms use these schemas too, so this file must not import the database.

import { AVATARS, UPLOAD_LIMITS } from "@playpath/game-core";
import {
  ACTIVITY_KEYS,
  accessProfileSchema,
  keySchema,
  languageSchema,
  nameSchema,
  sha256Schema,
  textSchema as text,
} from "@playpath/game-core/schemas";
import { BOARD_SIZES, MAX_PLAYERS } from "@playpath/game-core/set";
import { z } from "zod";
import { upTo } from "./base/count-schema";
import { seen, seenRevision, seenVersion } from "./base/seen-schema";
import { birthDateSchema } from "./learners/birth-date";
import { planInput } from "./programs/inputs";
import { emailInput, newPasswordInput, passwordInput as password } from "./staff/inputs";

export * from "./club/inputs";
export * from "./content/disciplines";
export * from "./content/drafts/inputs";
export * from "./content/media/inputs";
export * from "./content/packs/inputs";
export * from "./content/reviews/inputs";
export * from "./files/archives/inputs";
export * from "./learners/caseload/inputs";
export * from "./learners/caseload/view";
export * from "./learners/find-learners";
export * from "./learners/own-content/inputs";
export * from "./learners/roster/inputs";
export * from "./outcomes/evidence/inputs";
export * from "./outcomes/exports/inputs";
export * from "./outcomes/goals/inputs";
export * from "./outcomes/notes/inputs";
export * from "./outcomes/reports/inputs";
export * from "./outcomes/today/today-input";
export * from "./privacy/inputs";
export * from "./programs/inputs";
export * from "./programs/templates/inputs";
export * from "./staff/inputs";

function isTimeZone(name: string): boolean {
  try {
    new Intl.DateTimeFormat("en", { timeZone: name });
    return true;
  } catch {
    return false;
  }
}

const timeZone = z.string().refine(isTimeZone, "Choose a time zone, such as Europe/London");

export const setupInput = z.object({
  clinicName: nameSchema(120).min(1, "Enter the clinic's name"),
  timeZone,
  name: nameSchema(120).min(1, "Enter your name"),
  email: emailInput,
  password: newPasswordInput,
  token: text(200).optional(),
});
export type SetupInput = z.infer<typeof setupInput>;

export const signInInput = z.object({ email: text(254), password });
export const unlockInput = z.object({ password });

export const learnerIdInput = z.object({ learnerId: z.uuid() });
export const assignmentIdInput = z.object({ assignmentId: z.uuid() });
/** `back` is how many periods before the latest to chart. */
export const periodInput = learnerIdInput.extend({ back: z.int().min(0).default(0) });
export const playSessionIdInput = z.object({ playSessionId: z.uuid() });

export const learnerInput = z.object({
  firstName: nameSchema(100).min(1, "Enter a first name"),
  lastName: nameSchema(100),
  reference: nameSchema(60),
  /** Empty when unknown. Left out of an edit, it stays as it was. */
  birthDate: birthDateSchema.optional(),
  language: languageSchema,
  timeZone,
  avatar: z.enum(AVATARS),
});
export type LearnerInput = z.infer<typeof learnerInput>;

export const editLearnerInput = learnerInput.extend({
  ...learnerIdInput.shape,
  version: seenVersion,
});

/** With a `learnerId`, these are about to replace that learner's details. */
export const similarLearnersInput = learnerInput
  .pick({ firstName: true, lastName: true, reference: true, birthDate: true })
  .extend({ learnerId: z.uuid().optional() });
export type SimilarLearnersInput = z.infer<typeof similarLearnersInput>;

export const learnerPartInput = learnerIdInput.extend({
  part: z.enum(["details", "accessProfile", "safeguards"]),
});

export const accessInput = learnerIdInput.extend({
  accessProfile: accessProfileSchema,
  version: seenVersion,
});

export const MAX_OFFLINE_DAYS = 90;

export const safeguardsInput = learnerIdInput.extend({
  excludedConcepts: z.array(keySchema).max(1000),
  /** "food" also excludes "food.drink". */
  excludedCategories: z.array(z.string().regex(/^[a-z_.]{1,80}$/)).max(200),
  precaution: text(500),
  offlineDays: upTo(MAX_OFFLINE_DAYS),
  version: seenVersion,
});
export type SafeguardsInput = z.infer<typeof safeguardsInput>;

export const receivedInput = z.object({ fingerprint: sha256Schema });

export const assignInput = learnerIdInput.extend({
  activity: z.enum(ACTIVITY_KEYS),
  plans: z.array(planInput).min(1, "Choose at least one game").max(20),
  acknowledgePilot: z.boolean(),
});
export type AssignInput = z.infer<typeof assignInput>;

export const reviseInput = assignmentIdInput.extend({
  revision: seenRevision,
  plan: planInput,
  acknowledgePilot: z.boolean(),
  /** Puts a removed assignment back in the program. */
  restore: z.boolean().optional(),
});
export type ReviseInput = z.infer<typeof reviseInput>;

export const seenAssignmentInput = assignmentIdInput.extend({ revision: seenRevision });

export const orderInput = learnerIdInput.extend({
  order: z.array(z.uuid()),
  from: seen("from", z.array(z.uuid())),
});

export const levelInput = seenAssignmentInput.extend({
  level: z.int(),
  reason: text(300).default(""),
});

export const exclusionInput = playSessionIdInput.extend({
  /** Null counts the play session again. */
  reason: text(500).min(1, "Give a reason").nullable(),
});
export type ExclusionInput = z.infer<typeof exclusionInput>;

export const groupInput = z
  .object({
    learnerIds: z
      .array(z.uuid().lowercase())
      .min(1, "Choose at least one learner")
      .transform((ids) => [...new Set(ids)]),
    cooperative: z.boolean(),
    clinicianPlays: z.boolean(),
    boardSize: z.literal(BOARD_SIZES),
    /** The 27 solid cards. */
    smallDeck: z.boolean(),
    timeLimitMs: z
      .int()
      .min(60_000)
      .max(30 * 60_000)
      .nullable(),
    acknowledgePilot: z.boolean(),
  })
  .refine(
    ({ learnerIds, clinicianPlays }) => learnerIds.length + Number(clinicianPlays) <= MAX_PLAYERS,
    {
      path: ["learnerIds"],
      error: `A room seats at most ${MAX_PLAYERS}, the clinician included`,
    },
  );
export type GroupInput = z.infer<typeof groupInput>;

export const pairingInput = z.union([
  z.object({ token: z.string().max(200) }),
  z.object({ code: z.string().max(200) }),
]);
export type PairingInput = z.infer<typeof pairingInput>;

export const takenAvatarsInput = z.object({ taken: z.array(z.enum(AVATARS)).max(AVATARS.length) });

/** Loose on purpose: what is wrong inside an upload is quarantined, not refused. */
export const uploadInput = z.object({
  playSession: z.unknown().optional(),
  events: z
    .array(z.unknown())
    .max(UPLOAD_LIMITS.events, `An upload can hold at most ${UPLOAD_LIMITS.events} events`),
  sentAt: z.unknown().optional(),
  contact: z.unknown().optional(),
  playedAs: z.uuid().lowercase().optional(),
});
export type UploadInput = z.infer<typeof uploadInput>;
