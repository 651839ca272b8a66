// A concern that no clinician has looked at holds every assignment with its activity's hazard.

import type { Transaction } from "@playpath/db";
import { type Concern, DAY_MS, holdRule } from "@playpath/game-core";
import { ACTIVITIES, findActivity } from "@playpath/game-core/schemas";

/** A fall is a fall, also in play that was only a try or has been excluded. */
export const UNSEEN = { concern: { not: null }, concernSeenAt: null } as const;

/** A fall can follow the last round by days, and so can the family's telling of it. */
const AFTER_REMOVAL_MS = 14 * DAY_MS;

const hazardOf = (activity: string) => findActivity(activity)?.rules.hazard ?? null;

export const concernHolds = holdRule(hazardOf);

/** The activities in which a concern would hold this one, which is among them. */
export const activitiesHolding = (activity: string) =>
  Object.keys(ACTIVITIES).filter((aroseIn) => concernHolds(aroseIn, activity));

/** Gives the earliest unseen concern that holds an assignment. */
export async function holdsOf(tx: Transaction, learnerId: string) {
  const unseen = await tx.playSession.findMany({
    where: { ...UNSEEN, learnerId },
    select: { id: true, activity: true, concern: true },
    orderBy: { startedAt: "asc" },
  });
  return ({ activity }: { activity: string }) => {
    const play = unseen.find((one) => concernHolds(one.activity, activity));
    return play ? { playSessionId: play.id, concern: play.concern as Concern } : null;
  };
}

/** The assignment under which a fall is reported from home, whether or not it may be played. */
export function assignmentForFalls(tx: Transaction, learnerId: string, now: Date) {
  const lately = new Date(now.getTime() - AFTER_REMOVAL_MS);
  return tx.assignment.findFirst({
    where: {
      learnerId,
      activity: { in: Object.keys(ACTIVITIES).filter((key) => hazardOf(key) === "fall") },
      OR: [{ removedAt: null }, { removedAt: { gte: lately } }],
    },
    orderBy: [{ removedAt: { sort: "desc", nulls: "first" } }, { position: "asc" }],
  });
}
