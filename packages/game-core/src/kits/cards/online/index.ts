export * from "./bracket";
export { ratingAfter } from "./elo";
export * from "./group-record";
export type * from "./lobby-protocol";
export * from "./log";
export * from "./paired-rooms";
export * from "./pairing";
export * from "./patch";
export type * from "./protocol";
export type {
  Guest,
  Label,
  LeavingReason,
  Outcome,
  Placing,
  RoomAction,
  RoomEntry,
  RoomEvent,
  RoomInput,
  RoomKind,
  RoomSetup,
  RoomState,
  RoundResult,
  Who,
} from "./room";
export { GRACE_MS } from "./room";
export { awaitsDeal } from "./rounds";
export * from "./schedule";
export { isPresent, seatOf } from "./seats";
export { commandEntry, nextRoomDeadline } from "./step";
export * from "./view";
