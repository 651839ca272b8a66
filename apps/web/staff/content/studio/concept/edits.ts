import { type ConceptDocument, type DraftPicture, draftPictures } from "@playpath/clinic/inputs";
import type { ExemplarRole } from "@playpath/game-core/language";

/**
 * Probes are counted by asset key. Taking the key from the picture itself means that one which is
 * removed and added again is not taken for a first exposure.
 */
export const newPicture = (concept: string, use: string, file: string): DraftPicture => ({
  asset_key: `${concept}_${use}_${file.slice(0, 8)}`,
  file,
});

/** Adding a picture that is already there in the same use changes nothing. */
export function addOnce<T extends DraftPicture>(document: ConceptDocument, list: T[], picture: T) {
  const taken = draftPictures(document).some(({ asset_key }) => asset_key === picture.asset_key);
  if (!taken) list.push(picture);
}

export const addExemplar = (
  document: ConceptDocument,
  concept: string,
  role: ExemplarRole,
  file: string,
) =>
  addOnce(document, document.exemplars, {
    ...newPicture(concept, role, file),
    role,
    also_shows: [],
  });

export function addStep({ routine: { steps } }: ConceptDocument): void {
  const last = steps.at(-1);
  let number = steps.length + 1;
  while (steps.some(({ key }) => key === `step_${number}`)) number += 1;
  if (last) steps.push({ ...structuredClone(last), key: `step_${number}`, scene: null });
}
