import { MATCH_VERSION, type MatchState, savedMatch, startMatch } from "@playpath/game-core/cards";
import {
  type ClubMode,
  type MatchOptions,
  type MatchResult,
  setupFor,
  type TimedClaim,
} from "@playpath/game-core/club";
import { randomId, randomSeed } from "@/shared/api/random";
import { localOrMemory } from "@/shared/browser/local-storage";

export const MATCH_KEY = "playpath.club.match";

export interface Save {
  /** Also the id of its result, so that a match can be recorded only once. */
  readonly id: string;
  readonly mode: ClubMode;
  readonly options: MatchOptions;
  /** Paused. */
  readonly state: MatchState;
  /** Of a Daily Challenge, for the server to replay. */
  readonly claims?: readonly TimedClaim[];
  /** The tab that opened it last. No other may play it or write to it. */
  readonly holder: string | null;
  /** Once the match is over and recorded. */
  readonly result: MatchResult | null;
}

export type Unusable = "damaged" | "outdated";

/** FNV-1a. It catches accidents, such as a half-written file. It is no defence against cheats. */
function checksumOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(16);
}

export function encodeSave(save: Save): string {
  const json = JSON.stringify(save);
  return `${checksumOf(json)} ${json}`;
}

export function decodeSave(text: string): Save | Unusable {
  const [, checksum, json = ""] = /^(\w+) (\{.*\})$/.exec(text) ?? [];
  if (checksum !== checksumOf(json)) return "damaged";
  const save: Save = JSON.parse(json);
  return save.state.version === MATCH_VERSION ? save : "outdated";
}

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

export type SavedMatchSummary = NonNullable<ReturnType<typeof savedMatchSummary>>;

/** Null unless a match is waiting to be resumed. */
export function savedMatchSummary() {
  const save = unfinished(MATCH_KEY);
  return save && { mode: save.mode, playedMs: save.state.clock.bankedMs };
}
