export type {
  DeviceActor,
  LockedStaff,
  Operator,
  PlayerActor,
  RevokedDevice,
  StaffActor,
  Visitor,
} from "./auth/actor";
export { requireAdmin } from "./auth/admin";
export { type Asker, answerOnce } from "./auth/receipts";
export { isRefusal, Refusal, type RefusalCode } from "./base/refusal";
export { type DailyVerdict, finishDaily, readDailyOutlook, startDaily } from "./club/daily";
export {
  type Leaderboard,
  type LeaderboardRow,
  readDailyBoard,
  readRatingBoard,
} from "./club/leaderboards";
export { clubLimitsIn } from "./club/limits";
export { readPlayer, registerPlayer } from "./club/players";
export { readRecoveryCode, recoverPlayer, replaceRecoveryCode } from "./club/recovery";
export { syncSave } from "./club/saves";
export { type Growth, noSpace, readClubSpace, readClubStorage } from "./club/storage";
export type { Discipline } from "./content/disciplines";
export * from "./content/drafts";
export { readContentFile, readContentFiles } from "./content/files";
export { readContentFolder, sealContentFolder } from "./content/folder/content-folder";
export { importContent } from "./content/import";
export { readLibrary } from "./content/library";
export { preparePicture, previewPicture } from "./content/media/picture";
export * from "./content/packs";
export * from "./content/reviews";
export { CSV_TYPE, csvHeader, csvRow } from "./files/csv";
export { asHeavyStep, inArchiveTurn } from "./files/heavy-work";
export { jsonExcess } from "./files/json-size";
export { type ScratchFile, withScratchFile } from "./files/scratch-file";
export { readTrace } from "./files/traces/read-trace";
export * from "./jobs/backups";
export { prepareQueues } from "./jobs/queue";
export { type JobHandlers, runDueJobs, startJobs } from "./jobs/worker";
export { avatarBeside } from "./learners/avatars";
export { archiveLearners } from "./learners/caseload/archive";
export {
  listColleagues,
  readCareTeam,
  removeFromCareTeam,
  shareLearners,
  transferLearners,
} from "./learners/caseload/care-teams";
export * from "./learners/caseload/caseload";
export * from "./learners/caseload/learner-groups";
export { addLearner, editLearner, readLearner } from "./learners/learners";
export { readLinkCards } from "./learners/links/cards";
export { pairDevice } from "./learners/links/devices";
export { type LinkSecrets, readLink, replaceLink, revokeLink } from "./learners/links/links";
export { readNeeds, setAccessProfile, setSafeguards } from "./learners/needs";
export * from "./learners/own-content";
export * from "./learners/roster";
export { findSimilarLearners } from "./learners/similar";
export { readLastChange } from "./learners/versions";
export { letBack, stillStopped, stopForDistress } from "./live/distress";
export * from "./live/presence";
export * from "./live/supervision";
export { mailSettingsIn } from "./mail/mailer";
export { readEvidence } from "./outcomes/evidence/evidence";
export { openExport, sizeExport } from "./outcomes/exports/export";
export * from "./outcomes/goals/goals";
export { type GoalView, readGoals } from "./outcomes/goals/read";
export { acknowledgeRework, refreshGoals } from "./outcomes/goals/rework";
export { simulateGoal } from "./outcomes/goals/simulate";
export { listNotes, listNoteVersions, saveNote } from "./outcomes/notes/notes";
export { readReplay } from "./outcomes/replay/replay";
export { readReport, readReportSinceNote } from "./outcomes/reports/report";
export { readConceptResults } from "./outcomes/results/concepts/results";
export { readConceptPlaySession } from "./outcomes/results/concepts/trials";
export { readSetPlaySession, readSetResults } from "./outcomes/results/set/results";
export { readWalkPlaySession, readWalkResults } from "./outcomes/results/space-walking/results";
export { readToday } from "./outcomes/today/today";
export * from "./privacy";
export { type Reapplied, reapplyRemovals, removalsMark } from "./privacy/restoring/reapply";
export * from "./programs/assignments";
export { readAssignmentChanges } from "./programs/changes";
export { type ConceptSample, readConceptSample } from "./programs/concept-sample";
export * from "./programs/delivery";
export { acknowledgePilot } from "./programs/pilots";
export { readProgram } from "./programs/program";
export { assignTemplate, checkTemplate } from "./programs/templates/assigning";
export {
  createTemplate,
  deleteTemplate,
  listTemplates,
  readTemplate,
  reviseTemplate,
} from "./programs/templates/templates";
export { sendProbeEarly } from "./programs/waiting-probes";
export { markConcernSeen, unseenConcerns } from "./recording/concerns";
export { markLostConcernSeen } from "./recording/lost-concerns";
export { excludePlaySession, listPlaySessions, readPlaySession } from "./recording/play-sessions";
export { simulateSitting } from "./recording/simulated-device";
export { refreshSummaries } from "./recording/summaries";
export {
  dismissQuarantined,
  readSetAside,
  recordUpload,
  settleHeldEvents,
} from "./recording/uploads";
export { groupInvitations, listGroups, openGroup } from "./rooms/groups/groups";
export { type GroupSettings, readGroupPlaySession } from "./rooms/groups/record";
export * from "./rooms/log-store";
export * from "./rooms/matchmaking/matches";
export { admitToRoom, findRoomByCode, openPrivateRoom } from "./rooms/rooms";
export { settleRoom } from "./rooms/settlement";
export { advanceTournaments } from "./rooms/tournaments/advance";
export { listTournaments, setTournamentEntry } from "./rooms/tournaments/entries";
export { learnersIn, type Participant } from "./rooms/who";
export { openService, type Service } from "./service";
export { changePassword, readAccount, renameSelf } from "./staff/account";
export { type AccountLink, readAccountLink, redeemAccountLink } from "./staff/account-links";
export * from "./staff/authenticator";
export { createClinic, needsSetup, setUp, setupStatus } from "./staff/clinics";
export { requestPasswordReset } from "./staff/forgotten-password";
export { noteActivity, readIdleTime } from "./staff/idle";
export * from "./staff/invitations";
export * from "./staff/operator";
export * from "./staff/people";
export { beginLinking, type ProvidedIdentity, signInByProvider } from "./staff/provider-sign-in";
export { giveCode } from "./staff/second-step";
export * from "./staff/security";
export {
  beginSignIn,
  hasPassword,
  lockSignIn,
  readProfile,
  SIGN_IN_SECONDS,
  signIn,
  signOut,
  unlockSignIn,
} from "./staff/sign-ins";
export { issueTicket, stillSignedIn } from "./staff/tickets";
