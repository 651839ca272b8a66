/** Why the realtime service did not do as it was asked. `unavailable` is worth trying again. */
export type ReplyProblem =
  "invalid" | "not_found" | "forbidden" | "conflict" | "throttled" | "no_space" | "unavailable";

export type Reply<Value> =
  | { readonly ok: true; readonly value: Value }
  | { readonly ok: false; readonly problem: ReplyProblem; readonly message: string };

/** A message that is answered. */
export type Replying<Request, Value> = (
  request: Request,
  reply: (reply: Reply<Value>) => void,
) => void;

/** Each admits one kind of participant: by `auth.credential`, or staff by `auth.ticket`. */
export const NAMESPACES = { device: "/", staff: "/staff", club: "/club" } as const;

/** A connection that breaks either is closed. */
export const SOCKET_LIMITS = { bytes: 16 * 1024, messagesASecond: 20 } as const;

/** The `data` of a refusal to connect, when the player is known and there is no place for them. */
export const CROWDED = "crowded";

/** The header that carries a Club player's credential. */
export const PLAYER_HEADER = "x-playpath-player";
