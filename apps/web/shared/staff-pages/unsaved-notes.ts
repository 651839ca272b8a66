import { useState } from "react";
import { useProfile } from "./profile";

const PREFIX = "playpath.unsaved-note ";

export interface Unsaved {
  readonly noteId: string;
  readonly basedOn: number;
  readonly text: string;
  readonly draftedAt?: string | undefined;
}

function read(key: string): Unsaved | null {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

function write(key: string, unsaved: Unsaved | null): void {
  try {
    if (unsaved) sessionStorage.setItem(key, JSON.stringify(unsaved));
    else sessionStorage.removeItem(key);
  } catch {
    // Storage is blocked or full. The text is still on the page.
  }
}

/** Kept in this tab, because a sign-in that lapses while someone is writing reloads the page. */
export function useUnsaved(place: string) {
  const key = `${PREFIX}${useProfile().email} ${place}`;
  const [unsaved, setUnsaved] = useState(() => read(key));
  function keep(next: Unsaved | null): void {
    write(key, next);
    setUnsaved(next);
  }
  return [unsaved, keep] as const;
}

export function forgetUnsavedNotes(): void {
  try {
    for (const key of Object.keys(sessionStorage)) if (key.startsWith(PREFIX)) write(key, null);
  } catch {
    // Storage is blocked, so nothing was kept.
  }
}
