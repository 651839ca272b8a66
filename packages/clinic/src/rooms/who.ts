import { randomUUID } from "node:crypto";
import type { RoomSetup, Who } from "@playpath/game-core/set/online";
import type { DeviceActor, PlayerActor, StaffActor } from "../auth/actor";

export type Participant = PlayerActor | DeviceActor | StaffActor;

export const whoOf = (actor: Participant): Who =>
  actor.kind === "device" ? `learner:${actor.learnerId}` : `${actor.kind}:${actor.id}`;

export const idOf = (who: Who) => who.slice(who.indexOf(":") + 1);

/** No learner's id begins like this: it names no version of UUID. */
const VACANT = "00000000-0000-0000";

/** Stands in the seat of a learner who has been erased. */
export const vacantSeat = (): Who => `learner:${VACANT}${randomUUID().slice(VACANT.length)}`;

export const learnerSeats = ({ invited }: RoomSetup) =>
  invited.filter(({ label }) => label.kind === "learner").map(({ who }) => idOf(who));

export const learnersIn = (setup: RoomSetup) =>
  learnerSeats(setup).filter((id) => !id.startsWith(VACANT));
