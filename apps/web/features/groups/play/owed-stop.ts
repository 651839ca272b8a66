const keyOf = (learnerId: string) => `playpath.group-stop.${learnerId}`;

/** The room that has yet to hear of this learner's Stop. It outlasts a reload. */
export function readOwedStop(learnerId: string): string | null {
  try {
    return localStorage.getItem(keyOf(learnerId));
  } catch {
    return null;
  }
}

export function keepOwedStop(learnerId: string, roomId: string | null): void {
  try {
    if (roomId) localStorage.setItem(keyOf(learnerId), roomId);
    else localStorage.removeItem(keyOf(learnerId));
  } catch (error) {
    // The page still delivers it, for as long as it stays open.
    console.warn(error);
  }
}
