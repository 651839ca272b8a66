export { type AuditLine, exportAuditLog, readAuditChoices, readAuditLog } from "./audit-log";
export { readConsents, recordConsent, withdrawConsent } from "./consent";
export {
  approveErasure,
  cancelErasure,
  declineErasure,
  eraseLearner,
  findErased,
  listErasureRequests,
  readErasureRequest,
  requestErasure,
} from "./erasure";
export { exportLearner } from "./learner-export";
export { type Reapplied, reapplyRemovals, removalsMark } from "./restoring/reapply";
export { previewRetention, readRetention, setRetention, sweep } from "./retention";
