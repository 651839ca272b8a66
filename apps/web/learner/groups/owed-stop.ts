import { readLocal, writeLocal } from "@/shared/browser/local-storage";

/** A stop that a room has yet to hear of. It outlasts a reload. */
export interface OwedStop {
  readonly roomId: string;
  readonly stop: "learner_stop" | "distress";
}

const keyOf = (learnerId: string) => `playpath.group-stop.${learnerId}`;

/** It is stored as the room's id, and then the reason if there is one. */
export function readOwedStop(learnerId: string): OwedStop | null {
  const [roomId, reason] = readLocal(keyOf(learnerId))?.split(" ") ?? [];
  return roomId ? { roomId, stop: reason === "distress" ? reason : "learner_stop" } : null;
}

/** If the browser will not keep it, the page still delivers it, for as long as it stays open. */
export const keepOwedStop = (learnerId: string, owed: OwedStop | null) =>
  writeLocal(keyOf(learnerId), owed && `${owed.roomId} ${owed.stop}`);
