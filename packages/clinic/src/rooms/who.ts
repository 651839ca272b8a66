import type { RoomSetup, Who } from "@playpath/game-core/set/online";
import type { DeviceActor, PlayerActor, StaffActor } from "../access/actor";

export type Participant = PlayerActor | DeviceActor | StaffActor;

export const whoOf = (actor: Participant): Who =>
  actor.kind === "device" ? `learner:${actor.learnerId}` : `${actor.kind}:${actor.id}`;

export const idOf = (who: Who) => who.slice(who.indexOf(":") + 1);

export const learnersIn = ({ invited }: RoomSetup) =>
  invited.filter(({ label }) => label.kind === "learner").map(({ who }) => idOf(who));
