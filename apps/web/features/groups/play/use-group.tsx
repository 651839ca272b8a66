import { useEffect, useState } from "react";
import { useLine } from "@/features/play/line";
import type { Agenda } from "@/features/play/program/agenda";
import { useLoaded } from "@/features/play/use-loaded";
import { keepOwedStop, readOwedStop } from "./owed-stop";

interface Visit {
  readonly roomId: string;
  /** The learner is at home again, and the room has yet to be told. */
  readonly stopped: boolean;
}

function useInvitation(): string | null {
  const line = useLine();
  const [roomId, setRoomId] = useState<string | null>(null);
  useEffect(() => {
    const withdraw = () => setRoomId(null);
    line?.on("invited", setRoomId).on("disconnect", withdraw);
    return () => void line?.off("invited", setRoomId).off("disconnect", withdraw);
  }, [line]);
  return roomId;
}

/** A learner's way into a group and out of it. The screens load only once there is an invitation. */
export function useGroup(learnerId: string, agenda: Agenda | null | undefined) {
  const invitation = useInvitation();
  const [visit, setVisit] = useState<Visit | null>(() => {
    const roomId = readOwedStop(learnerId);
    return roomId ? { roomId, stopped: true } : null;
  });
  const { value: screens } = useLoaded(`${invitation} ${visit?.roomId}`, async () =>
    invitation || visit ? import("./screens") : null,
  );

  function change(next: Visit | null): void {
    keepOwedStop(learnerId, next?.stopped ? next.roomId : null);
    setVisit(next);
  }

  return {
    /** While true, the room takes home's place. */
    visiting: visit?.stopped === false,
    tile: screens && invitation && !visit && (
      <screens.GroupTile onChoose={() => change({ roomId: invitation, stopped: false })} />
    ),
    /** Keep it mounted wherever the learner goes: it delivers their Stop. */
    room: screens && visit && (
      <screens.GroupVisit
        key={visit.roomId}
        {...visit}
        assignments={agenda?.program.assignments ?? []}
        onStop={() => change({ ...visit, stopped: true })}
        onGone={() => change(null)}
      />
    ),
  };
}
