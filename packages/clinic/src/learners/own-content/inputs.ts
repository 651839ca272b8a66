import { keySchema } from "@playpath/game-core/schemas";
import { z } from "zod";
import { seen } from "../../base/schemas";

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
