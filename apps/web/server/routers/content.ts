import {
  catchUpDraft,
  discardDraft,
  previewDraft,
  previewReleaseChange,
  readDraft,
  readLibrary,
  readRelease,
  readReleaseHistory,
  readReviewQueue,
  readReviewSubject,
  readStudio,
  readTryout,
  reinstateReleases,
  releaseDraft,
  rollBackTo,
  saveDraft,
  setReviewOwner,
  signOff,
  startConcept,
  startEdit,
  startLanguage,
  withdrawRelease,
} from "@playpath/clinic";
import {
  draftIdInput,
  draftRevisionInput,
  editInput,
  lineageInput,
  newConceptInput,
  newLanguageInput,
  ownerInput,
  previewDraftInput,
  reinstateInput,
  releaseChangeInput,
  releaseInput,
  saveDraftInput,
  signInput,
  subjectInput,
  tryoutInput,
  withdrawalInput,
} from "@playpath/clinic/inputs";
import { router, staffMutation, staffProcedure, staffQuery } from "../trpc";

export const contentRouter = router({
  library: staffProcedure.query(({ ctx }) => readLibrary(ctx.staff)),
});

export const studioRouter = router({
  overview: staffProcedure.query(({ ctx }) => readStudio(ctx.staff)),
  draft: staffQuery(draftIdInput, (staff, { draftId }) => readDraft(staff, draftId)),
  preview: staffQuery(previewDraftInput, previewDraft),
  startConcept: staffMutation(newConceptInput, startConcept),
  startLanguage: staffMutation(newLanguageInput, startLanguage),
  startEdit: staffMutation(editInput, startEdit),
  save: staffMutation(saveDraftInput, saveDraft),
  catchUp: staffMutation(draftRevisionInput, catchUpDraft),
  discard: staffMutation(draftRevisionInput, discardDraft),
  release: staffMutation(draftRevisionInput, releaseDraft),
});

export const releasesRouter = router({
  history: staffQuery(lineageInput, readReleaseHistory),
  get: staffQuery(releaseInput, readRelease),
  impact: staffQuery(releaseChangeInput, previewReleaseChange),
  withdraw: staffMutation(withdrawalInput, withdrawRelease),
  rollBack: staffMutation(withdrawalInput, rollBackTo),
  reinstate: staffMutation(reinstateInput, reinstateReleases),
});

export const reviewsRouter = router({
  queue: staffProcedure.query(({ ctx }) => readReviewQueue(ctx.staff)),
  subject: staffQuery(subjectInput, readReviewSubject),
  tryout: staffQuery(tryoutInput, readTryout),
  sign: staffMutation(signInput, (staff, { decisions }) => signOff(staff, decisions)),
  setOwner: staffMutation(ownerInput, setReviewOwner),
});
