import { useRouter } from "next/navigation";
import { useEffect } from "react";
import * as z from "zod/mini";
import { entryAt } from "../cloud/entry";
import { ROOM_KEY } from "../store/keys";
import { roomPath } from "./paths";

/** The room whose match this browser is playing, or "". It outlasts the tab. */
export const roomInPlay = entryAt(ROOM_KEY, z.string(), "");

/** A dropped player has only seconds to come back, so they are not left to find the way. */
export function useReturnToMatch(): void {
  const router = useRouter();
  useEffect(() => {
    const roomId = roomInPlay.read();
    if (roomId) router.replace(roomPath(roomId));
  }, [router]);
}
