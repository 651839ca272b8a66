export type { RoomAction } from "./action-schema";
export * from "./group-record";
export * from "./pairing";
export * from "./protocol";
export type * from "./room";
export { GRACE_MS } from "./room";
export { awaitsDeal, isPresent, seatOf } from "./rounds";
export * from "./step";
export * from "./tournament";
