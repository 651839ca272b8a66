import type { DeviceMessages, WatchedMessages, WatchedNotices } from "@playpath/game-core";
import type { GroupNotices, RoomMessages, RoomNotices } from "@playpath/game-core/cards/online";
import { createContext, type ReactNode, useContext, useEffect, useState } from "react";
import type { Socket } from "socket.io-client";
import { connect } from "@/shared/realtime/connect";

export type DeviceSocket = Socket<
  RoomNotices & GroupNotices & WatchedNotices,
  DeviceMessages & RoomMessages & WatchedMessages
>;

const SocketContext = createContext<DeviceSocket | null>(null);
const WatchedContext = createContext(false);

/** The one socket of a learner's space. It reconnects by itself, and nothing may wait for it. */
export function SocketProvider({
  credential,
  children,
}: {
  credential: string;
  children: ReactNode;
}) {
  const [socket, setSocket] = useState<DeviceSocket | null>(null);
  const [watched, setWatched] = useState(false);
  useEffect(() => {
    const opening = connect<DeviceSocket>("device", async () => ({ credential })).catch(() => null);
    let wanted = true;
    void opening.then((opened) => {
      if (!wanted || !opened) return;
      setSocket(opened.on("live:watched", setWatched).on("disconnect", () => setWatched(false)));
    });
    return () => {
      wanted = false;
      void opening.then((opened) => opened?.close());
    };
  }, [credential]);
  return (
    <SocketContext value={socket}>
      <WatchedContext value={watched}>{children}</WatchedContext>
    </SocketContext>
  );
}

/** Null until its code has loaded. Listen in the effect that first sees it, to miss nothing. */
export const useSocket = () => useContext(SocketContext);

/** Whether a clinician has this learner open on the Live page. */
export const useWatched = () => useContext(WatchedContext);
