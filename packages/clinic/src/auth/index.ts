export type {
  DeviceActor,
  LockedStaff,
  Operator,
  Participant,
  PlayerActor,
  RevokedDevice,
  StaffActor,
  Visitor,
} from "./actor";
export { requireAdmin } from "./actor";
export { type Asker, answerOnce } from "./receipts";
