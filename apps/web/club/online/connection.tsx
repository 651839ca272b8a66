"use client";

import { CROWDED } from "@playpath/game-core";
import type {
  LobbyMessages,
  LobbyNotices,
  RoomMessages,
  RoomNotices,
} from "@playpath/game-core/cards/online";
import { createContext, type ReactNode, useContext, useEffect, useState } from "react";
import type { Socket } from "socket.io-client";
import { NO_SPACE, refusalOf } from "@/club/cloud/api";
import { ensurePlayer } from "@/club/cloud/identity";
import { syncNow } from "@/club/cloud/sync";
import { connect } from "@/shared/realtime/connect";

export type ClubSocket = Socket<RoomNotices & LobbyNotices, RoomMessages & LobbyMessages>;

interface Connection {
  readonly socket: ClubSocket | null;
  readonly state: "connecting" | "connected" | "unreachable" | "refused" | "crowded";
  /** The server has no space for new matches. */
  readonly isFull?: boolean;
}

const CONNECTING: Connection = { socket: null, state: "connecting" };
const ASK_AGAIN_MS = 5_000;

const ConnectionContext = createContext(CONNECTING);

export const useConnection = () => useContext(ConnectionContext);

/** One socket for all the online pages, so that going from one to the next drops nothing. */
export function OnlineConnection({ children }: { children: ReactNode }) {
  const [connection, setConnection] = useState(CONNECTING);
  useEffect(() => {
    let wanted = true;
    let retry: ReturnType<typeof setTimeout> | undefined;
    /** The server had no space to make this browser a player. */
    let isShutOut = false;

    function identify() {
      isShutOut = false;
      return ensurePlayer().catch((error) => {
        isShutOut = refusalOf(error) === NO_SPACE;
        throw error;
      });
    }

    function watch(socket: ClubSocket): ClubSocket {
      const show = (state: Connection["state"], isFull = isShutOut) =>
        wanted && setConnection({ socket, state, isFull });
      function onFailure(error?: Error & { data?: unknown }): void {
        if (socket.active) return void show("unreachable");
        const isCrowded = error?.data === CROWDED;
        show(isCrowded ? "crowded" : "refused");
        // Syncing replaces a player whom the server no longer knows.
        if (!isCrowded) void syncNow();
        retry = setTimeout(() => socket.connect(), ASK_AGAIN_MS);
      }
      return socket
        .on("connect", () => show("connected"))
        .on("full", (isFull) => show("connected", isFull))
        .on("disconnect", () => wanted && onFailure())
        .on("connect_error", onFailure)
        .on("probe", (answer) => answer());
    }

    const opening = connect<ClubSocket>("club", identify).then(watch, () =>
      setConnection({ socket: null, state: "unreachable" }),
    );
    return () => {
      wanted = false;
      clearTimeout(retry);
      void opening.then((socket) => socket?.close());
    };
  }, []);
  return <ConnectionContext value={connection}>{children}</ConnectionContext>;
}
