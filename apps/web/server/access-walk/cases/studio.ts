import { readDraft, saveDraft, startEdit } from "@playpath/clinic";
import { ADMINS, ANY_STAFF } from "../callers";

const OWN_STAFF = { ...ANY_STAFF, otherClinic: 404 };

/** A draft with a change that is ready to release. */
async function draftIn({ here: { admin } }) {
  const { draftId } = await startEdit(admin, { kind: "concept", key: "kite" });
  const { document, revision } = await readDraft(admin, draftId);
  document.licence.source += " Checked.";
  return { draftId, document, ...(await saveDraft(admin, { draftId, revision, document })) };
}

const draftIdIn = async (scene) => ({ draftId: (await draftIn(scene)).draftId });
const GAME = { concept: "kite", language: "en", template: "probe" };

export const cases = {
  "studio.overview": [ANY_STAFF],
  "studio.draft": [OWN_STAFF, draftIdIn],
  "studio.preview": [OWN_STAFF, async (scene) => ({ ...(await draftIdIn(scene)), ...GAME })],
  "studio.startConcept": [ADMINS, () => ({ name: "Comb", category: "Bathroom" })],
  "studio.startLanguage": [ADMINS, () => ({ language: "he", direction: "rtl" })],
  "studio.startEdit": [ADMINS, () => ({ kind: "locale", key: "es" })],
  "studio.save": [ADMINS, draftIn],
  "studio.catchUp": [ADMINS, draftIn],
  "studio.discard": [ADMINS, draftIn],
  "studio.release": [ADMINS, draftIn],
};
