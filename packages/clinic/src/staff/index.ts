export { changePassword, readAccount, renameSelf } from "./account";
export { type AccountLink, readAccountLink, redeemAccountLink } from "./account-links";
export {
  enrolAuthenticator,
  giveCode,
  offerAuthenticator,
  removeAuthenticator,
  replaceRecoveryCodes,
} from "./authenticator";
export { createClinic, needsSetup, readSecurity, setSecurity, setUp, setupStatus } from "./clinics";
export {
  type DeliveredLink,
  inviteStaff,
  requestPasswordReset,
  sendAccountLink,
} from "./link-mail";
export * from "./operator";
export * from "./people";
export { beginLinking, type ProvidedIdentity, signInByProvider } from "./provider-sign-in";
export {
  issueTicket,
  noteActivity,
  readIdleTime,
  SIGN_IN_SECONDS,
  stillSignedIn,
} from "./sign-in-rows";
export {
  beginSignIn,
  hasPassword,
  lockSignIn,
  readProfile,
  signIn,
  signOut,
  unlockSignIn,
} from "./sign-ins";
