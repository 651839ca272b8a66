// A browser may forbid local storage, and has then kept nothing in it. It may also be full.

export function readLocal(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Null removes the entry. Says whether the browser allowed it. */
export function writeLocal(key: string, text: string | null): boolean {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

export function localEntries(): [key: string, text: string][] {
  try {
    return Object.entries(localStorage);
  } catch {
    return [];
  }
}

/** Local storage in which whatever the browser refuses lasts until the page closes. */
export function localOrMemory() {
  const refused = new Map<string, string | null>();
  return {
    read: (key: string) => (refused.has(key) ? (refused.get(key) ?? null) : readLocal(key)),
    isStored: (key: string) => !refused.has(key),
    write(key: string, text: string | null): void {
      if (writeLocal(key, text)) refused.delete(key);
      else refused.set(key, text);
    },
  };
}
