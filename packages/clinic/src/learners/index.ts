export { avatarBeside } from "./avatars";
export { readLinkCards } from "./links/cards";
export { pairDevice } from "./links/devices";
export { type LinkSecrets, readLink, replaceLink, revokeLink } from "./links/links";
export { readNeeds, setAccessProfile, setSafeguards } from "./needs";
export * from "./own-content";
export { readContentFile, readContentFiles } from "./own-content/content-files";
export { readLastChange } from "./versions";
