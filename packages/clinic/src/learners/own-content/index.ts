export * from "./board/boards";
export type { DeviceBoard } from "./board/matching";
export { addOwnPhoto, listOwnPhotos, setPhotoRemoved } from "./photos";
