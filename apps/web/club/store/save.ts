import { type MatchResult, mergeResults } from "@playpath/game-core/club";
import { resultSchema } from "@playpath/game-core/club/result-schema";
import type * as z from "zod/mini";
import { createListeners } from "@/shared/browser/listeners";
import { RESULT_PREFIX, SETTING_PREFIX } from "./keys";
import { type ClubSettings, DEFAULT_SETTINGS, SETTING_SCHEMAS } from "./settings";

export interface Saved {
  readonly settings: ClubSettings;
  /** Newest first. */
  readonly results: readonly MatchResult[];
  /** Results that are stored but cannot be read. They are left where they are. */
  readonly damaged: number;
  /** False while something is held in memory alone, because the browser would not store it. */
  readonly kept: boolean;
}

type Entries = Pick<Storage, "length" | "key" | "getItem" | "setItem">;

function parsed<Value>(schema: z.ZodMiniType<Value>, text: string | undefined) {
  try {
    return schema.safeParse(JSON.parse(text ?? "")).data;
  } catch {
    return undefined;
  }
}

const isOurs = (key: string) => key.startsWith(SETTING_PREFIX) || key.startsWith(RESULT_PREFIX);

function entriesOn(storage: Entries): [string, string][] {
  return Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? "")
    .filter(isOurs)
    .map((key) => [key, storage.getItem(key) ?? ""]);
}

function decode(entries: ReadonlyMap<string, string>): Omit<Saved, "kept"> {
  const chosen = Object.entries(SETTING_SCHEMAS).flatMap(([name, schema]) => {
    const value = parsed<unknown>(schema, entries.get(SETTING_PREFIX + name));
    return value === undefined ? [] : [[name, value]];
  });
  const stored = [...entries].filter(([key]) => key.startsWith(RESULT_PREFIX));
  const results = stored.flatMap(([, text]) => parsed(resultSchema, text) ?? []);
  return {
    settings: { ...DEFAULT_SETTINGS, ...Object.fromEntries(chosen) },
    results: mergeResults(results),
    damaged: stored.length - results.length,
  };
}

/**
 * Every setting and every result is an entry of its own. So damage to one loses no other, and two
 * tabs never write over each other's work. `open` may throw, as `localStorage` does when blocked.
 */
export function createSave(open: () => Entries) {
  const unwritten = new Map<string, string>();
  const listeners = createListeners();
  let saved: Saved | undefined;

  function load(): Saved {
    try {
      return { ...decode(new Map([...entriesOn(open()), ...unwritten])), kept: !unwritten.size };
    } catch {
      return { ...decode(unwritten), kept: false };
    }
  }

  const read = () => {
    saved ??= load();
    return saved;
  };

  function publish(next: Saved): void {
    saved = next;
    listeners.announce();
  }

  /** Also tries again whatever was refused before. Says whether everything is now stored. */
  function write(entries: readonly (readonly [key: string, value: unknown])[]): boolean {
    for (const [key, value] of entries) unwritten.set(key, JSON.stringify(value));
    try {
      for (const [key, text] of unwritten) {
        open().setItem(key, text);
        unwritten.delete(key);
      }
      return true;
    } catch {
      return false;
    }
  }

  /** The first result with an id stands. */
  function addResults(results: readonly MatchResult[]): void {
    if (results.length === 0) return;
    const held = new Set(load().results.map(({ id }) => id));
    const fresh = results.filter(({ id }) => !held.has(id));
    if (fresh.length === 0) return;
    write(fresh.map((result) => [RESULT_PREFIX + result.id, result]));
    // Read again, since one of them may have taken the place of a damaged entry.
    publish(load());
  }

  return {
    read,
    subscribe: listeners.subscribe,
    /** For a change that another tab made. A null key means that everything was cleared. */
    notice(key: string | null): void {
      if (key === null || isOurs(key)) publish(load());
    },
    change(changes: Partial<ClubSettings>): void {
      const before = read();
      const entries = Object.entries(changes);
      const kept = write(entries.map(([name, value]) => [SETTING_PREFIX + name, value]));
      publish({ ...before, settings: { ...before.settings, ...changes }, kept });
    },
    addResults,
    addResult: (result: MatchResult) => addResults([result]),
  };
}

export type Save = ReturnType<typeof createSave>;

export const save = createSave(() => localStorage);
