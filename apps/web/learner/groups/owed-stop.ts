/** A stop that a room has yet to hear of. It outlasts a reload. */
export interface OwedStop {
  readonly roomId: string;
  readonly stop: "learner_stop" | "distress";
}

const keyOf = (learnerId: string) => `playpath.group-stop.${learnerId}`;

/** It is stored as the room's id, and then the reason if there is one. */
export function readOwedStop(learnerId: string): OwedStop | null {
  try {
    const [roomId, reason] = localStorage.getItem(keyOf(learnerId))?.split(" ") ?? [];
    return roomId ? { roomId, stop: reason === "distress" ? reason : "learner_stop" } : null;
  } catch {
    return null;
  }
}

export function keepOwedStop(learnerId: string, owed: OwedStop | null): void {
  try {
    if (owed) localStorage.setItem(keyOf(learnerId), `${owed.roomId} ${owed.stop}`);
    else localStorage.removeItem(keyOf(learnerId));
  } catch (error) {
    // The page still delivers it, for as long as it stays open.
    console.warn(error);
  }
}
