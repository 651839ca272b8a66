// The build replaces this file with worker/play-worker.ts. Only `next dev` serves it, to retire a
// worker that a production build left at the same address and that would hide every edit.
self.addEventListener("install", () => {
  void self.registration.unregister();
});
