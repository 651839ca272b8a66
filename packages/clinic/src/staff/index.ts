export { changePassword, readAccount, renameSelf } from "./account";
export { type AccountLink, readAccountLink, redeemAccountLink } from "./account-links";
export * from "./authenticator";
export { giveCode } from "./authenticator";
export * from "./clinics";
export { createClinic, needsSetup, setUp, setupStatus } from "./clinics";
export * from "./link-mail";
export { requestPasswordReset } from "./link-mail";
export * from "./operator";
export * from "./people";
export { beginLinking, type ProvidedIdentity, signInByProvider } from "./provider-sign-in";
export { issueTicket, noteActivity, readIdleTime, stillSignedIn } from "./sign-in-rows";
export {
  beginSignIn,
  hasPassword,
  lockSignIn,
  readProfile,
  SIGN_IN_SECONDS,
  signIn,
  signOut,
  unlockSignIn,
} from "./sign-ins";
