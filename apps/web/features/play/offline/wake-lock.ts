/** Keeps the screen on until the result is called. A browser lets go whenever the page is hidden. */
export function keepAwake(): () => void {
  if (!("wakeLock" in navigator)) return () => {};
  let held: Promise<WakeLockSentinel | null> | undefined;

  const release = () => void held?.then((lock) => lock?.release());
  function acquire(): void {
    if (document.hidden) return;
    release();
    // A low battery is reason enough for a refusal, and play goes on without it.
    held = navigator.wakeLock.request("screen").catch(() => null);
  }

  acquire();
  document.addEventListener("visibilitychange", acquire);
  return () => {
    document.removeEventListener("visibilitychange", acquire);
    release();
  };
}
