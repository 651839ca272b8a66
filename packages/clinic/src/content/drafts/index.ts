export { catchUpDraft, discardDraft, saveDraft } from "./drafts";
export { addDraftPicture, addDraftRecording, readDraftFile } from "./files";
export { previewDraft } from "./preview";
export { readDraft, readStudio } from "./reading";
export { releaseDraft } from "./release";
export { startConcept, startEdit, startLanguage } from "./start";
export * from "./translation-sheet";
