import {
  type Delivery,
  LIVE_TIMING,
  type Order,
  type WatcherMessages,
  type WatcherNotices,
} from "@playpath/game-core";
import { useMutation } from "@tanstack/react-query";
import { useCallback, useEffect, useState } from "react";
import type { Socket } from "socket.io-client";
import { useTRPC } from "@/shared/api/trpc";
import { useInterval } from "@/shared/browser/effects";
import { connect, UNAVAILABLE } from "@/shared/realtime/connect";
import { type Feed, feedOf, isStale, sharedNow, withFrame } from "./feeds";

type WatcherSocket = Socket<WatcherNotices, WatcherMessages>;

interface Watching {
  readonly feeds: readonly Feed[];
  /** Null until the first attempt has come to something. */
  readonly connected: boolean | null;
  /** Learners on whose care team the clinician is not. */
  readonly barred: readonly string[];
}

const NOT_YET: Watching = { feeds: [], connected: null, barred: [] };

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

const CHECK_MS = 1_000;

/** Watches these learners, who are told so, for as long as the caller is on the page. */
export function useWatch(learnerIds: readonly string[]) {
  const openSocket = useStaffSocket();
  const [watch, setWatch] = useState<Watch>();
  const [{ feeds, connected, barred }, setWatching] = useState(NOT_YET);
  const [now, setNow] = useState(sharedNow);

  useEffect(() => {
    const opening = openSocket().then((socket) => openWatch(socket, setWatching));
    opening.then(setWatch, () => setWatching({ ...NOT_YET, connected: false }));
    return () => void opening.then(({ close }) => close(), console.warn);
  }, [openSocket]);
  useInterval(CHECK_MS, () => setNow(sharedNow()));

  const wanted = learnerIds.toSorted().join();
  useEffect(() => watch?.follow(wanted ? wanted.split(",") : []), [watch, wanted]);

  function of(learnerId: string) {
    const feed = feedOf(feeds, learnerId, now);
    const stale = feed?.ended === null && (connected === false || isStale(feed, now));
    return { feed, stale, barred: barred.includes(learnerId) };
  }
  return { watch, connected, of };
}

/** Opens this clinician's socket. Each attempt to connect fetches a fresh ticket. */
export function useStaffSocket() {
  const { mutateAsync: ticket } = useMutation(useTRPC().live.ticket.mutationOptions());
  return useCallback(
    () => connect<WatcherSocket>("staff", async () => ({ ticket: await ticket() })),
    [ticket],
  );
}
