import { AVATARS } from "@playpath/game-core";
import {
  accessProfileSchema,
  keySchema,
  languageSchema,
  nameSchema,
  textSchema as text,
} from "@playpath/game-core/schemas";
import { z } from "zod";
import { seen, seenVersion, timeZoneSchema, upTo } from "../base/schemas";

export const EARLIEST_BIRTH_DATE = "1900-01-01";

/** Today where the day begins first, 14 hours ahead of UTC. */
export const latestBirthDate = (now: Date) =>
  new Date(now.getTime() + 14 * 60 * 60 * 1000).toISOString().slice(0, 10);

const birthDateSchema = z
  .string()
  .refine((date) => date === "" || z.iso.date().safeParse(date).success, {
    error: "Enter a whole date, or none",
    abort: true,
  })
  .refine((date) => date === "" || date >= EARLIEST_BIRTH_DATE, "Enter a year from 1900 on")
  .refine((date) => date <= latestBirthDate(new Date()), "A date of birth cannot be in the future");

export const storedDate = (date: string) => (date ? new Date(`${date}T00:00:00Z`) : null);

export const learnerIdInput = z.object({ learnerId: z.uuid() });
export const assignmentIdInput = z.object({ assignmentId: z.uuid() });
export const playSessionIdInput = z.object({ playSessionId: z.uuid() });

/** `back` is how many periods before the latest to chart. */
export const periodInput = learnerIdInput.extend({ back: z.int().min(0).default(0) });

/** As many ids as fit in the address of a request. */
export const MAX_SELECTION = 200;

export const learnerIdsSchema = z
  .array(z.uuid().lowercase())
  .max(MAX_SELECTION, `Choose at most ${MAX_SELECTION} learners at a time`)
  .transform((ids) => [...new Set(ids)]);

export const selectionInput = z.object({
  learnerIds: learnerIdsSchema.refine((ids) => ids.length > 0, "Choose at least one learner"),
});

export const learnerInput = z.object({
  firstName: nameSchema(100).min(1, "Enter a first name"),
  lastName: nameSchema(100),
  reference: nameSchema(60),
  /** Empty when unknown. Left out of an edit, it stays as it was. */
  birthDate: birthDateSchema.optional(),
  language: languageSchema,
  timeZone: timeZoneSchema,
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

export const pairingInput = z.union([
  z.object({ token: z.string().max(200) }),
  z.object({ code: z.string().max(200) }),
]);
export type PairingInput = z.infer<typeof pairingInput>;

export const takenAvatarsInput = z.object({ taken: z.array(z.enum(AVATARS)).max(AVATARS.length) });

export const CONSENT_PURPOSES = ["practice", "photographs", "other"] as const;
export type ConsentPurpose = (typeof CONSENT_PURPOSES)[number];

const learnerId = z.uuid();

/** Teaching roles only: a learner's own thing can never be a probe's unfamiliar picture. */
export const OWN_PHOTO_ROLES = ["variation", "natural_context"] as const;
export type OwnPhotoRole = (typeof OWN_PHOTO_ROLES)[number];
export const MOST_PHOTOS_OF_A_CONCEPT = 12;

export const ownPhotoInput = z.object({
  learnerId,
  conceptKey: keySchema,
  role: z.enum(OWN_PHOTO_ROLES),
});
export type OwnPhotoInput = z.infer<typeof ownPhotoInput>;

export const photoRemovalInput = z.object({ learnerId, photoId: z.uuid(), removed: z.boolean() });
export type PhotoRemovalInput = z.infer<typeof photoRemovalInput>;

/** What a button does in a game. A concept's key comes after `concept:`. */
export const buttonMeaning = z.union([
  z.enum(["by_label", "nothing", "hidden"]),
  z.templateLiteral(["concept:", keySchema]),
]);
export type ButtonMeaning = z.infer<typeof buttonMeaning>;

export const buttonMeaningInput = z.object({
  learnerId,
  /** Of the board that the clinician was looking at. */
  importedAt: z.iso.datetime(),
  page: z.int().min(0),
  cell: z.int().min(0),
  meaning: buttonMeaning,
  from: seen("from", buttonMeaning),
});
export type ButtonMeaningInput = z.infer<typeof buttonMeaningInput>;
