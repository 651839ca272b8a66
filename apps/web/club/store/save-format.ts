import { MATCH_VERSION, type MatchState } from "@playpath/game-core/cards";
import type { ClubMode, MatchOptions, MatchResult, TimedClaim } from "@playpath/game-core/club";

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
