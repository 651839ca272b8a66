export * from "./board/boards";
export type { DeviceBoard } from "./board/delivery";
export { addOwnPhoto, listOwnPhotos, setPhotoRemoved } from "./photos";
