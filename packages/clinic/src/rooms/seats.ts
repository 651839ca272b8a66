import { randomUUID } from "node:crypto";
import type { RoomSetup, Who } from "@playpath/game-core/cards/online";
import { idOf } from "../auth/actor";

/** No learner's id begins like this: it names no version of UUID. */
const VACANT = "00000000-0000-0000";

/** Stands in the seat of a learner who has been erased. */
export const vacantSeat = (): Who => `learner:${VACANT}${randomUUID().slice(VACANT.length)}`;

export const learnerSeats = ({ invited }: RoomSetup) =>
  invited.filter(({ label }) => label.kind === "learner").map(({ who }) => idOf(who));

export const learnersIn = (setup: RoomSetup) =>
  learnerSeats(setup).filter((id) => !id.startsWith(VACANT));
