export { changePassword, readAccount, renameSelf } from "./account";
export {
  type AccountLink,
  type DeliveredLink,
  inviteStaff,
  readAccountLink,
  redeemAccountLink,
  requestPasswordReset,
  sendAccountLink,
} from "./account-links";
export {
  enrolAuthenticator,
  giveCode,
  offerAuthenticator,
  removeAuthenticator,
  replaceRecoveryCodes,
} from "./authenticator";
export { createClinic, needsSetup, readSecurity, setSecurity, setUp, setupStatus } from "./clinics";
export * from "./operator";
export * from "./people";
export { beginLinking, type ProvidedIdentity, signInByProvider } from "./provider-sign-in";
export {
  beginSignIn,
  hasPassword,
  issueTicket,
  lockSignIn,
  noteActivity,
  readIdleTime,
  readProfile,
  SIGN_IN_SECONDS,
  signIn,
  signOut,
  stillSignedIn,
  unlockSignIn,
} from "./sign-ins";
