export { changePassword, readAccount, renameSelf } from "./account";
export { type AccountLink, readAccountLink, redeemAccountLink } from "./account-links";
export * from "./authenticator";
export { createClinic, needsSetup, setUp, setupStatus } from "./clinics";
export { requestPasswordReset } from "./forgotten-password";
export { noteActivity, readIdleTime } from "./idle";
export * from "./invitations";
export * from "./operator";
export * from "./people";
export { beginLinking, type ProvidedIdentity, signInByProvider } from "./provider-sign-in";
export { giveCode } from "./second-step";
export * from "./security";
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
export { issueTicket, stillSignedIn } from "./tickets";
