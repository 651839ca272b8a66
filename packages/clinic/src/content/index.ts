export * from "./drafts/drafts";

export { previewDraft, releaseDraft } from "./drafts/release";
export { addDraftPicture, addDraftRecording, readDraftFile } from "./drafts/storage";
export * from "./drafts/translation-sheet";
export { readContentFolder, sealContentFolder } from "./folder/content-folder";
export { readLibrary } from "./library";
export { previewPicture } from "./media/picture";
export { exportPack } from "./packs/export";
export { importPack, type PackImport, type PackPreview, previewPack } from "./packs/import";
export { importContent } from "./publish";
export { findingIn } from "./releases";
export { readRelease, readReleaseHistory, readReviewSubject } from "./reviews/history";
export {
  exportGamesList,
  forbidPilots,
  readPilotPolicy,
  readReviewQueue,
  setReviewOwner,
} from "./reviews/queue";
export { signOff } from "./reviews/sign-offs";
export { readTryout } from "./reviews/tryout";
export { reinstateReleases, rollBackTo, withdrawRelease } from "./reviews/withdrawals";
