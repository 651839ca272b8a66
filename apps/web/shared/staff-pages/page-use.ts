// Whether anybody is using this page. Its polling proves nothing, so the server has to be told.
import { useEffect } from "react";

const INPUTS = ["pointerdown", "pointermove", "keydown", "wheel"] as const;

let touched = false;
let supervising = 0;

export function noteUse(): void {
  touched = true;
}

/** Whether the page has been used since this was last asked. */
export function takeUse(): boolean {
  const used = touched || (supervising > 0 && !document.hidden);
  touched = false;
  return used;
}

/** A clinician who is watching a learner play is at work, though they touch nothing. */
export function useCountAsUse(isWatching: boolean): void {
  useEffect(() => {
    if (!isWatching) return;
    supervising += 1;
    return () => {
      supervising -= 1;
    };
  }, [isWatching]);
}

export function useNoteInput(): void {
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true, passive: true };
    function listenTo(page: Document | null) {
      for (const input of INPUTS) page?.addEventListener(input, noteUse, options);
    }
    listenTo(document);
    // A preview is played in a frame, whose events do not reach this page.
    document.addEventListener(
      "load",
      ({ target }) => target instanceof HTMLIFrameElement && listenTo(target.contentDocument),
      options,
    );
    return () => listening.abort();
  }, []);
}
