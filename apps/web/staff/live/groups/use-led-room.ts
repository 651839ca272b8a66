import { useEffect, useState } from "react";
import { useRoom } from "@/kits/cards/room/use-room";
import type { Outputs } from "@/shared/api/trpc";
import type { RoomSocket } from "@/shared/realtime/follow-room";
import { useCountAsUse } from "@/shared/staff-pages/page-use";
import { useStaffSocket } from "../use-watch";
import { openWatch, type Watch } from "../watch";

export type Group = Outputs["groups"]["list"][number];

/** Follows a group's room, and shows each learner in it the sign that their clinician is there. */
export function useLedRoom({ roomId, seats }: Group) {
  const openSocket = useStaffSocket();
  const [line, setLine] = useState<{ socket: RoomSocket; watch: Watch } | null>(null);
  useEffect(() => {
    const opening = openSocket().then(
      // The staff namespace carries the messages of rooms as well as those of supervision.
      (socket) => ({ socket: socket as unknown as RoomSocket, watch: openWatch(socket, () => {}) }),
    );
    opening.then(setLine, console.warn);
    return () => void opening.then(({ watch }) => watch.close(), console.warn);
  }, [openSocket]);

  const following = useRoom(line?.socket ?? null, roomId);
  const isHere = (seat: number) =>
    following?.room.view?.seats.find(({ number }) => number === seat)?.status === "present";
  const here = seats.flatMap(({ number, learner }) => (isHere(number) ? learner.id : [])).join();
  useEffect(() => line?.watch.follow(here ? here.split(",") : []), [line, here]);
  useCountAsUse(here !== "");
  return following;
}
