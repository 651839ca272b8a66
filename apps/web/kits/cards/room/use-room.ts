import type { RoomView } from "@playpath/game-core/cards/online";
import { useEffect, useState } from "react";
import { useTimeout } from "@/shared/browser/effects";
import {
  type FollowedRoom,
  followRoom,
  type RoomFollower,
  type RoomSocket,
} from "@/shared/realtime/follow-room";
import { BOARD_MS } from "../board/props";

export interface Following {
  readonly follower: RoomFollower;
  readonly room: FollowedRoom;
}

/** Follows a room while its caller is mounted. Null until there is a socket. */
export function useRoom(socket: RoomSocket | null, roomId: string): Following | null {
  const [following, setFollowing] = useState<Following | null>(null);
  useEffect(() => {
    if (!socket) return;
    const follower = followRoom(socket, roomId);
    const show = () => setFollowing({ follower, room: follower.state() });
    const stop = follower.subscribe(show);
    show();
    return () => {
      stop();
      follower.part();
      setFollowing(null);
    };
  }, [socket, roomId]);
  return following;
}

/** True while a round is in play, and then until its last set has left the table. */
export function useAtTable(view: RoomView | null): boolean {
  const playing = view?.phase === "playing";
  const [lingering, setLingering] = useState(playing);
  if (playing && !lingering) setLingering(true);
  useTimeout(playing ? null : BOARD_MS.glow + BOARD_MS.flyOff, () => setLingering(false));
  return lingering && Boolean(view?.match);
}
