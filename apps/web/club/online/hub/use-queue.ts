import type { Queue } from "@playpath/game-core/cards/online";
import { useEffect, useState } from "react";
import { replacePage } from "@/club/navigation";
import { UNAVAILABLE } from "@/shared/realtime/connect";
import { useLobbyStatus } from "../asking";
import { useConnection } from "../connection";
import { roomPath } from "../paths";

const RETRY_MS = 1_000;

/** Holds a place in the queue while mounted, joining again after each reconnection. */
export function useQueue(queue: Queue) {
  const { socket, state } = useConnection();
  /** On `performance.now()`. Null while the server has no place for the player. */
  const [since, setSince] = useState<number | null>(null);
  const [displaced, setDisplaced] = useState(false);
  const [matched, setMatched] = useState<string>();

  useEffect(() => {
    if (!socket || state !== "connected" || displaced) return;
    let wanted = true;
    const onDisplaced = () => setDisplaced(true);
    const join = async () => {
      if (!wanted) return;
      const reply = await socket.emitWithAck("queue:join", { queue }).catch(() => UNAVAILABLE);
      if (!wanted) return;
      if (!reply.ok) setTimeout(join, RETRY_MS);
      else if (reply.value) setMatched(reply.value.roomId);
      else setSince(performance.now());
    };
    socket.on("matched", setMatched).on("displaced", onDisplaced);
    void join();
    return () => {
      wanted = false;
      setSince(null);
      socket.off("matched", setMatched).off("displaced", onDisplaced);
      if (socket.connected) socket.emit("queue:leave", null, () => {});
    };
  }, [socket, state, queue, displaced]);

  // A tournament's match can also fall due while the player waits here.
  const awaited = useLobbyStatus()?.unfinished?.roomId;
  const roomId = matched ?? awaited;
  useEffect(() => {
    if (roomId) replacePage(roomPath(roomId));
  }, [roomId]);

  return { since, displaced, searchHere: () => setDisplaced(false) };
}
