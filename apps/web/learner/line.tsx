import type { DeviceMessages, WatchedMessages, WatchedNotices } from "@playpath/game-core";
import type { GroupNotices, RoomMessages, RoomNotices } from "@playpath/game-core/cards/online";
import { createContext, type ReactNode, useContext, useEffect, useState } from "react";
import type { Socket } from "socket.io-client";
import { connect } from "@/shared/realtime/connect";

export type Line = Socket<
  RoomNotices & GroupNotices & WatchedNotices,
  DeviceMessages & RoomMessages & WatchedMessages
>;

const LineContext = createContext<Line | null>(null);
const WatchedContext = createContext(false);

/** The one socket of a learner's space. It reconnects by itself, and nothing may wait for it. */
export function LineProvider({
  credential,
  children,
}: {
  credential: string;
  children: ReactNode;
}) {
  const [line, setLine] = useState<Line | null>(null);
  const [watched, setWatched] = useState(false);
  useEffect(() => {
    const opening = connect<Line>("device", async () => ({ credential })).catch(() => null);
    let wanted = true;
    void opening.then((opened) => {
      if (!wanted || !opened) return;
      setLine(opened.on("live:watched", setWatched).on("disconnect", () => setWatched(false)));
    });
    return () => {
      wanted = false;
      void opening.then((opened) => opened?.close());
    };
  }, [credential]);
  return (
    <LineContext value={line}>
      <WatchedContext value={watched}>{children}</WatchedContext>
    </LineContext>
  );
}

/** Null until its code has loaded. Listen in the effect that first sees it, to miss nothing. */
export const useLine = () => useContext(LineContext);

/** Whether a clinician has this learner open on the Live page. */
export const useWatched = () => useContext(WatchedContext);
