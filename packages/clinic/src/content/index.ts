export type { Discipline } from "./disciplines";
export {
  catchUpDraft,
  discardDraft,
  saveDraft,
  startConcept,
  startEdit,
  startLanguage,
} from "./drafts/drafts";
export { previewDraft } from "./drafts/preview";
export { readDraft, readStudio } from "./drafts/reading";
export { releaseDraft } from "./drafts/release";
export { addDraftPicture, addDraftRecording, readDraftFile } from "./drafts/storage";
export * from "./drafts/translation-sheet";
export { readContentFolder, sealContentFolder } from "./folder/content-folder";
export { readLibrary } from "./library";
export { preparePicture, previewPicture } from "./media/picture";
export { exportPack } from "./packs/export";
export { importPack, type PackImport, type PackPreview, previewPack } from "./packs/import";
export { importContent } from "./publish";
export { exportGamesList } from "./reviews/games-list";
export { readRelease, readReleaseHistory, readReviewSubject } from "./reviews/history";
export { setReviewOwner } from "./reviews/owners";
export { forbidPilots, readPilotPolicy, readReviewQueue } from "./reviews/queue";
export { signOff } from "./reviews/sign-offs";
export { readTryout } from "./reviews/tryout";
export { reinstateReleases, rollBackTo, withdrawRelease } from "./reviews/withdrawals";
