import { ACCESS_LIMITS, DEFAULT_ACCESS_PROFILE, TEXT_SCALES } from "@playpath/game-core";
import { BOARD_SIZES, PACE_LIMITS, PENALTIES } from "@playpath/game-core/cards";
import {
  CARD_BACKS,
  DEFAULT_MATCH_OPTIONS,
  type MatchResult,
  mergeResults,
  TABLES,
} from "@playpath/game-core/club";
import { resultSchema } from "@playpath/game-core/club/result-schema";
import * as z from "zod/mini";
import { DEFAULT_APPEARANCE } from "@/kits/cards/board/props";
import { DEFAULT_SWITCHES, isSwitch, type Switch } from "@/shared/access/scan/switches";
import { createListeners } from "@/shared/browser/listeners";

export const CLUB_METHODS = ["direct", "auto_scan", "step_scan", "dwell"] as const;
export const CARD_SIZES = ["small", "medium", "large"] as const;

const within = ({ min, max }: { min: number; max: number }) =>
  z.number().check(z.gte(min), z.lte(max));
const keyOf = <Key extends string>(catalogue: Record<Key, unknown>) =>
  z.enum(Object.keys(catalogue) as Key[]);
const aSwitch = z.custom<Switch>(isSwitch);

/** Each is stored and checked by itself. */
export const SETTING_SCHEMAS = {
  /** From 0, which silences the effects, to 1. */
  volume: within({ min: 0, max: 1 }),
  haptics: z.boolean(),
  speech: z.boolean(),
  /** How long a message stays on the match screen. */
  toastMs: within({ min: 1_000, max: 60_000 }),

  boardSize: z.literal(BOARD_SIZES),
  penalty: z.enum(PENALTIES),
  pace: within(PACE_LIMITS),

  colourBlind: z.boolean(),
  shapeAssist: z.boolean(),
  cardSize: z.enum(CARD_SIZES),
  /** False follows the device. */
  reducedMotion: z.boolean(),
  flat: z.boolean(),
  highContrast: z.boolean(),
  textScale: z.literal(TEXT_SCALES),
  back: keyOf(CARD_BACKS),
  table: keyOf(TABLES),

  method: z.enum(CLUB_METHODS),
  scanIntervalMs: within(ACCESS_LIMITS.scanIntervalMs),
  /** Under the quickest scan, so that a press can always count. */
  minimumCueMs: within({ min: 0, max: ACCESS_LIMITS.scanIntervalMs.min - 1 }),
  spokenScanning: z.boolean(),
  dwellMs: within(ACCESS_LIMITS.dwellMs),
  switches: z.readonly(z.tuple([aSwitch, aSwitch])),

  /** The number of the player's generated name. */
  name: z.nullable(z.int().check(z.gte(0))),
  onboarding: z.enum(["tutorial", "practice", "done"]),
  /** Whether the menu has sent this player to the tutorial, which it does once. */
  welcomed: z.boolean(),
};

export type SettingName = keyof typeof SETTING_SCHEMAS;
export type ClubSettings = {
  readonly [Name in SettingName]: z.infer<(typeof SETTING_SCHEMAS)[Name]>;
};

export const DEFAULT_SETTINGS: ClubSettings = {
  ...DEFAULT_APPEARANCE,
  volume: 0.6,
  haptics: true,
  speech: false,
  toastMs: 3_000,
  boardSize: DEFAULT_MATCH_OPTIONS.boardSize,
  penalty: DEFAULT_MATCH_OPTIONS.penalty,
  pace: DEFAULT_MATCH_OPTIONS.pace,
  textScale: 100,
  method: "direct",
  scanIntervalMs: DEFAULT_ACCESS_PROFILE.scanIntervalMs,
  minimumCueMs: DEFAULT_ACCESS_PROFILE.minimumCueMs,
  spokenScanning: false,
  dwellMs: DEFAULT_ACCESS_PROFILE.dwellMs,
  switches: DEFAULT_SWITCHES,
  name: null,
  onboarding: "tutorial",
  welcomed: false,
};

/** The number rises when an entry changes its form, so that no release misreads another's. */
const PREFIX = "playpath.club.v1.";

export const SETTING_PREFIX = `${PREFIX}setting.`;
export const RESULT_PREFIX = `${PREFIX}result.`;
export const CREDENTIAL_KEY = `${PREFIX}credential`;
export const SYNC_STATE_KEY = `${PREFIX}ledger`;
export const DAILY_RUNS_KEY = `${PREFIX}daily-runs`;
export const ROOM_KEY = `${PREFIX}room`;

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

export function parsed<Value>(schema: z.ZodMiniType<Value>, text: string | undefined) {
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
