import {
  catchUpDraft,
  discardDraft,
  previewDraft,
  readDraft,
  readStudio,
  releaseDraft,
  saveDraft,
  startConcept,
  startEdit,
  startLanguage,
} from "@playpath/clinic";
import {
  draftIdInput,
  draftRevisionInput,
  editInput,
  newConceptInput,
  newLanguageInput,
  previewDraftInput,
  saveDraftInput,
} from "@playpath/clinic/inputs";
import { router, staffProcedure } from "../trpc";

const onRevision = staffProcedure.input(draftRevisionInput);

export const studioRouter = router({
  overview: staffProcedure.query(({ ctx }) => readStudio(ctx.staff)),
  draft: staffProcedure
    .input(draftIdInput)
    .query(({ ctx, input }) => readDraft(ctx.staff, input.draftId)),
  preview: staffProcedure
    .input(previewDraftInput)
    .query(({ ctx, input }) => previewDraft(ctx.staff, input)),
  startConcept: staffProcedure
    .input(newConceptInput)
    .mutation(({ ctx, input }) => startConcept(ctx.staff, input)),
  startLanguage: staffProcedure
    .input(newLanguageInput)
    .mutation(({ ctx, input }) => startLanguage(ctx.staff, input)),
  startEdit: staffProcedure
    .input(editInput)
    .mutation(({ ctx, input }) => startEdit(ctx.staff, input)),
  save: staffProcedure
    .input(saveDraftInput)
    .mutation(({ ctx, input }) => saveDraft(ctx.staff, input)),
  catchUp: onRevision.mutation(({ ctx, input }) => catchUpDraft(ctx.staff, input)),
  discard: onRevision.mutation(({ ctx, input }) => discardDraft(ctx.staff, input)),
  release: onRevision.mutation(({ ctx, input }) => releaseDraft(ctx.staff, input)),
});
