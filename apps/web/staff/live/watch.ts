import {
  type Delivery,
  LIVE_TIMING,
  type Order,
  type WatcherMessages,
  type WatcherNotices,
} from "@playpath/game-core";
import type { Socket } from "socket.io-client";
import { UNAVAILABLE } from "@/shared/realtime/connect";
import { type Feed, sharedNow, withFrame } from "./feeds";

export type WatcherSocket = Socket<WatcherNotices, WatcherMessages>;

export interface Watching {
  readonly feeds: readonly Feed[];
  /** Null until the first attempt has come to something. */
  readonly connected: boolean | null;
  /** Learners on whose care team the clinician is not. */
  readonly barred: readonly string[];
}

export const NOT_YET: Watching = { feeds: [], connected: null, barred: [] };

const RETRY_MS = 2_000;
/** The relay's own answer comes first, unless it is the relay that has gone. */
const GIVE_UP_MS = LIVE_TIMING.replyMs + 2_000;

/** Follows some learners across dropped connections, until `close`. */
export function openWatch(socket: WatcherSocket, onChange: (watching: Watching) => void) {
  let watching = NOT_YET;
  let learnerIds: string[] = [];

  function change(changes: Partial<Watching>): void {
    watching = { ...watching, ...changes };
    onChange(watching);
  }

  function bar(barred: readonly string[]): void {
    const allowed = (id: string) => learnerIds.includes(id) && !barred.includes(id);
    change({ barred, feeds: watching.feeds.filter(({ learnerId }) => allowed(learnerId)) });
  }

  async function ask(): Promise<void> {
    if (!socket.connected) return;
    const asked = learnerIds;
    const reply = await socket
      .emitWithAck("live:watch", { learnerIds: asked })
      .catch(() => UNAVAILABLE);
    change({ connected: reply.ok });
    if (reply.ok) bar(asked.filter((id) => !reply.value.includes(id)));
  }

  socket
    .on("connect", ask)
    .on("connect_error", () => change({ connected: false }))
    // The server drops a socket whose sign-in has ended, and what it showed goes with it.
    .on("disconnect", () => change({ connected: false, ...(!socket.active && { feeds: [] }) }))
    .on("live:barred", (learnerId) => bar([...watching.barred, learnerId]))
    .on("live:frame", (learnerId, frame) =>
      change({ feeds: withFrame(watching.feeds, learnerId, frame, sharedNow()) }),
    );
  const retry = setInterval(() => {
    if (!socket.active) socket.connect();
    else if (watching.connected === false) void ask();
  }, RETRY_MS);

  return {
    follow(ids: string[]): void {
      learnerIds = ids;
      void ask();
    },
    /** Never left waiting for a connection: an order that cannot go now does not go. */
    async command(feed: Feed, id: string, order: Order): Promise<Delivery> {
      if (!socket.connected) return "undelivered";
      const { learnerId, playSessionId, presentation, origin } = feed;
      const expiresAt = sharedNow() - origin + LIVE_TIMING.commandMs;
      const reply = await socket
        .timeout(GIVE_UP_MS)
        .emitWithAck("live:command", {
          id,
          order,
          learnerId,
          playSessionId,
          presentation,
          expiresAt,
        })
        .catch(() => UNAVAILABLE);
      return reply.ok ? reply.value : "undelivered";
    },
    close(): void {
      clearInterval(retry);
      socket.off().close();
    },
  };
}

export type Watch = ReturnType<typeof openWatch>;
