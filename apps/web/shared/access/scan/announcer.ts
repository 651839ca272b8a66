const RETRY_MS = 100;

/**
 * Names what is highlighted. `sayIfFree` declines while an instruction is being spoken; the name
 * then waits, but only for as long as the highlight stays.
 */
export function createAnnouncer(sayIfFree: (name: string) => boolean) {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return function announce(name: string | null): void {
    clearTimeout(timer);
    if (name && !sayIfFree(name)) timer = setTimeout(announce, RETRY_MS, name);
  };
}
