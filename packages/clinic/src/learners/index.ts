export { avatarBeside } from "./avatars";
export {
  type LinkSecrets,
  pairDevice,
  readLink,
  readLinkCards,
  replaceLink,
  revokeLink,
} from "./links";
export { readNeeds, setAccessProfile, setSafeguards } from "./needs";
export * from "./own-content";
export { readContentFile, readContentFiles } from "./own-content/content-files";
export { readLastChange } from "./versions";
