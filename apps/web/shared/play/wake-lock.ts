import { watchGestures } from "@/shared/speech/speech";

/** A low battery is reason enough for a refusal, and play goes on without it. */
const request = async () => navigator.wakeLock?.request("screen").catch(() => null);

/**
 * WebKit grants a page its first lock only during a gesture, and any later one without. A learner
 * who dwells makes none in play, so the adult's touch before it is used. The result stops this.
 */
export function earnWakeLock(): () => void {
  const stop = watchGestures(async () => {
    const lock = await request();
    if (lock) stop();
    await lock?.release();
  });
  return stop;
}

/** Keeps the screen on until the result is called. A browser lets go whenever the page is hidden. */
export function keepAwake(): () => void {
  let held: ReturnType<typeof request> = Promise.resolve(null);

  function acquire(): void {
    if (document.hidden) return;
    held = held.then((lock) => (lock && !lock.released ? lock : request()));
  }

  acquire();
  const unwatch = watchGestures(acquire);
  document.addEventListener("visibilitychange", acquire);
  return () => {
    unwatch();
    document.removeEventListener("visibilitychange", acquire);
    void held.then((lock) => lock?.release());
  };
}
