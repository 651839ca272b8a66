export { exportPack } from "./export";
export { importPack, type PackImport, type PackPreview, previewPack } from "./import";
