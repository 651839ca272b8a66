import { savedMatch, startMatch } from "@playpath/game-core/cards";
import { type ClubMode, type MatchOptions, setupFor } from "@playpath/game-core/club";
import { randomId, randomSeed } from "@/shared/api/random";
import { localOrMemory } from "@/shared/browser/local-storage";
import { decodeSave, encodeSave, MATCH_KEY, type Save, type Unusable } from "./save-format";

/** Where an unfinished Daily Challenge waits while other matches are played. */
const DAILY_KEY = "playpath.club.daily-match";

/** A match that storage refuses can still be played until the page closes. */
const stored = localOrMemory();

function read(key: string): Save | Unusable | null {
  const text = stored.read(key);
  return text === null ? null : decodeSave(text);
}

const write = (key: string, save: Save | null) => stored.write(key, save && encodeSave(save));

function unfinished(key: string): Save | null {
  const save = read(key);
  return save && typeof save === "object" && !save.state.over ? save : null;
}

export const loadMatch = () => read(MATCH_KEY);

export const storeMatch = (save: Save | null) => write(MATCH_KEY, save);

/** False while the browser refuses to store the match, so that a reload would lose it. */
export const isMatchStored = () => stored.isStored(MATCH_KEY);

/**
 * Stores a fresh match for /club/play to open. A Daily Challenge that was begun carries on
 * instead, because a second start would follow a free look at its deal.
 */
export function beginMatch(mode: ClubMode, options: MatchOptions, id = randomId()): void {
  const state = savedMatch(startMatch(setupFor(mode, options, randomSeed()), 0), 0);
  const fresh = { id, mode, options, state, holder: null, result: null };
  const current = unfinished(MATCH_KEY);
  const daily = current?.mode.kind === "daily" ? current : unfinished(DAILY_KEY);
  const carriesOn =
    mode.kind === "daily" && daily?.mode.kind === "daily" && daily.mode.date === mode.date;
  write(DAILY_KEY, carriesOn ? null : daily);
  storeMatch(carriesOn ? daily : fresh);
}

/** Null unless that date's Daily Challenge was begun and not finished. */
export function unfinishedDailyId(date: string): string | null {
  const saves = [unfinished(MATCH_KEY), unfinished(DAILY_KEY)];
  return saves.find((save) => save?.mode.kind === "daily" && save.mode.date === date)?.id ?? null;
}

export function claimsOf(matchId: string) {
  const save = loadMatch();
  return (typeof save === "object" && save?.id === matchId && save.claims) || [];
}

export interface SavedMatchSummary {
  readonly mode: ClubMode;
  readonly playedMs: number;
}

/** Null unless a match is waiting to be resumed. */
export function savedMatchSummary(): SavedMatchSummary | null {
  const save = unfinished(MATCH_KEY);
  return save && { mode: save.mode, playedMs: save.state.clock.bankedMs };
}
