export type {
  DeviceActor,
  LockedStaff,
  Operator,
  Participant,
  PlayerActor,
  StaffActor,
} from "./actor";
export { requireAdmin } from "./actor";
export { type Asker, answerOnce } from "./receipts";
