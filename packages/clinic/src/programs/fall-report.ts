import type { Transaction } from "@playpath/db";
import { spaceWalking } from "@playpath/game-core/space-walking";
import { describeAssignment } from "./loading";

/** A fall can follow the last round by days, and so can the family's telling of it. */
const AFTER_REMOVAL_MS = 14 * 24 * 60 * 60 * 1000;

/** The assignment under which a fall is reported from home, whether or not it may be played. */
export async function assignmentForFalls(tx: Transaction, learnerId: string, now: Date) {
  const lately = new Date(now.getTime() - AFTER_REMOVAL_MS);
  const assignment = await tx.assignment.findFirst({
    where: {
      learnerId,
      activity: spaceWalking.key,
      OR: [{ removedAt: null }, { removedAt: { gte: lately } }],
    },
    orderBy: [{ removedAt: { sort: "desc", nulls: "first" } }, { position: "asc" }],
  });
  return assignment && { ...describeAssignment(assignment), held: false, manifest: null };
}
