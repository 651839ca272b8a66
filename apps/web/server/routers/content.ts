import * as clinic from "@playpath/clinic";
import * as inputs from "@playpath/clinic/inputs";
import { staffMutation, staffProcedure, staffQuery } from "../trpc";

export const contentRouters = {
  content: {
    library: staffProcedure.query(({ ctx }) => clinic.readLibrary(ctx.staff)),
  },

  studio: {
    overview: staffProcedure.query(({ ctx }) => clinic.readStudio(ctx.staff)),
    draft: staffQuery(inputs.draftIdInput, (staff, { draftId }) =>
      clinic.readDraft(staff, draftId),
    ),
    preview: staffQuery(inputs.previewDraftInput, clinic.previewDraft),
    startConcept: staffMutation(inputs.newConceptInput, clinic.startConcept),
    startLanguage: staffMutation(inputs.newLanguageInput, clinic.startLanguage),
    startEdit: staffMutation(inputs.editInput, clinic.startEdit),
    save: staffMutation(inputs.saveDraftInput, clinic.saveDraft),
    catchUp: staffMutation(inputs.draftRevisionInput, clinic.catchUpDraft),
    discard: staffMutation(inputs.draftRevisionInput, clinic.discardDraft),
    release: staffMutation(inputs.draftRevisionInput, clinic.releaseDraft),
  },

  releases: {
    history: staffQuery(inputs.lineageInput, clinic.readReleaseHistory),
    get: staffQuery(inputs.releaseInput, clinic.readRelease),
    impact: staffQuery(inputs.releaseChangeInput, clinic.previewReleaseChange),
    withdraw: staffMutation(inputs.withdrawalInput, clinic.withdrawRelease),
    rollBack: staffMutation(inputs.withdrawalInput, clinic.rollBackTo),
    reinstate: staffMutation(inputs.reinstateInput, clinic.reinstateReleases),
  },

  reviews: {
    queue: staffProcedure.query(({ ctx }) => clinic.readReviewQueue(ctx.staff)),
    subject: staffQuery(inputs.subjectInput, clinic.readReviewSubject),
    tryout: staffQuery(inputs.tryoutInput, clinic.readTryout),
    sign: staffMutation(inputs.signInput, (staff, { decisions }) =>
      clinic.signOff(staff, decisions),
    ),
    setOwner: staffMutation(inputs.ownerInput, clinic.setReviewOwner),
  },
};
