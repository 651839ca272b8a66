import { useEffect, useState } from "react";
import type { Agenda } from "@/learner/program/agenda";
import { useSocket } from "@/learner/socket";
import { useLoaded } from "@/shared/play/use-loaded";
import { keepOwedStop, type OwedStop, readOwedStop } from "./owed-stop";

interface Visit {
  readonly roomId: string;
  /** Once set, the learner is at home again, and the room has yet to be told. */
  readonly stop: OwedStop["stop"] | null;
}

function useInvitation(): string | null {
  const socket = useSocket();
  const [roomId, setRoomId] = useState<string | null>(null);
  useEffect(() => {
    const withdraw = () => setRoomId(null);
    socket?.on("invited", setRoomId).on("disconnect", withdraw);
    return () => void socket?.off("invited", setRoomId).off("disconnect", withdraw);
  }, [socket]);
  return roomId;
}

/** A learner's way into a group and out of it. The screens load only once there is an invitation. */
export function useGroup(learnerId: string, agenda: Agenda | null | undefined) {
  const invitation = useInvitation();
  const [visit, setVisit] = useState<Visit | null>(() => readOwedStop(learnerId));
  const { value: screens } = useLoaded(`${invitation} ${visit?.roomId}`, async () =>
    invitation || visit ? import("./visit") : null,
  );

  function change(next: Visit | null): void {
    keepOwedStop(learnerId, next?.stop ? { roomId: next.roomId, stop: next.stop } : null);
    setVisit(next);
  }

  return {
    /** While true, the room takes home's place. */
    visiting: visit?.stop === null,
    tile: screens && invitation && !visit && (
      <screens.GroupTile onChoose={() => change({ roomId: invitation, stop: null })} />
    ),
    /** Keep it mounted wherever the learner goes: it delivers their Stop. */
    room: screens && visit && (
      <screens.GroupVisit
        key={visit.roomId}
        {...visit}
        assignments={agenda?.program.assignments ?? []}
        onStop={(stop) => change({ ...visit, stop })}
        onGone={() => change(null)}
      />
    ),
  };
}
