import type { Replying } from "../../../engine/play/realtime";
import type { MatchRules } from "../match/rules";
import type { Fixture } from "./bracket";
import type { Queue } from "./pairing";
import type { RoomKind } from "./room";

export type PrivateRules = Pick<
  MatchRules,
  "boardSize" | "penalty" | "timeLimitMs" | "targetScore"
>;

export interface UnfinishedMatch {
  readonly roomId: string;
  readonly kind: RoomKind;
}

export interface LobbyStatus {
  readonly rating: number;
  readonly unfinished: UnfinishedMatch | null;
}

export interface TournamentView {
  /** It is also what names a tournament. */
  readonly startsAt: number;
  /** `too_few` had too few entrants, and `missed` fell due while the server was off. */
  readonly status: "open" | "running" | "finished" | "too_few" | "missed";
  readonly entrants: number;
  readonly entered: boolean;
  /** Best first. Empty until the draw, as is the bracket. */
  readonly seeds: readonly { readonly name: string; readonly rating: number }[];
  readonly ownSeed: number | null;
  readonly bracket: readonly (readonly Fixture[])[];
}

/** What a Club player sends in order to find a room. Each may be sent again. */
export interface LobbyMessages {
  "lobby:status": Replying<null, LobbyStatus>;
  /** Answers with the player's unfinished match, if any, instead of queueing them. */
  "queue:join": Replying<{ queue: Queue }, UnfinishedMatch | null>;
  "queue:leave": Replying<null, null>;
  "private:open": Replying<PrivateRules, { roomId: string; code: string }>;
  "private:find": Replying<{ code: string }, { roomId: string }>;
  /** Null until the match is settled, and for one that moved no rating. */
  "rating:change": Replying<{ roomId: string }, { before: number; after: number } | null>;
  "tournament:list": Replying<null, TournamentView[]>;
  "tournament:entry": Replying<{ startsAt: number; entered: boolean }, null>;
}

export interface LobbyNotices {
  /** Answer at once: the server is timing the round trip. */
  probe: (answer: () => void) => void;
  matched: (roomId: string) => void;
  /** The player has queued on another connection, which took this one's place. */
  displaced: () => void;
  /** Whether the server has no space for new matches. Until it says so, it has. */
  full: (isFull: boolean) => void;
}
