export { avatarBeside } from "./avatars";
export { readLastChange } from "./description";
export {
  type LinkSecrets,
  pairDevice,
  readLink,
  readLinkCards,
  replaceLink,
  revokeLink,
} from "./links";
export { readNeeds, setAccessProfile, setSafeguards } from "./needs";
export * from "./own-content/board/boards";
export type { DeviceBoard } from "./own-content/board/matching";
export {
  addOwnPhoto,
  listOwnPhotos,
  readContentFile,
  readContentFiles,
  setPhotoRemoved,
} from "./own-content/photos";
