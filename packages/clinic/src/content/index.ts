export type { Discipline } from "./disciplines";
export * from "./drafts";
export { readContentFolder, sealContentFolder } from "./folder/content-folder";
export { importContent } from "./import";
export { readLibrary } from "./library";
export { preparePicture, previewPicture } from "./media/picture";
export * from "./packs";
export * from "./reviews";
