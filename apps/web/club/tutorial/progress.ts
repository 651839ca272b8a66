import { LESSONS, TUTORIAL_START, type TutorialState } from "@playpath/game-core/club";

const KEY = "playpath.club.tutorial-lesson";

/** The start of the lesson that was under way. */
export function loadProgress(): TutorialState {
  try {
    const lesson = Number(localStorage.getItem(KEY));
    return LESSONS[lesson] ? { ...TUTORIAL_START, lesson } : TUTORIAL_START;
  } catch {
    return TUTORIAL_START;
  }
}

/** Null forgets it. */
export function storeProgress(state: TutorialState | null): void {
  try {
    if (state) localStorage.setItem(KEY, String(state.lesson));
    else localStorage.removeItem(KEY);
  } catch {
    // Without storage the tutorial still runs, and a reload starts it again.
  }
}
