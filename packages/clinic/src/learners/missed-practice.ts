import type { Prisma, Transaction } from "@playpath/db";
import { calendarDay } from "@playpath/game-core";
import { HAND_INPUTS, spaceWalking } from "@playpath/game-core/space-walking";
import { COUNTED } from "../progress/counted";
import { describeLearner } from "./description";

const DAY_MS = 24 * 60 * 60 * 1000;
const DAYS = 7;

/** As on the calendar: nobody assigns group play, and a round by hand involves no stepping. */
const PRACTICE = {
  ...COUNTED,
  stopReason: "completed",
  assignmentId: { not: null },
  NOT: HAND_INPUTS.map((input) => ({
    activity: spaceWalking.key,
    summary: { path: ["inputs"], array_contains: [input] },
  })),
} satisfies Prisma.PlaySessionWhereInput;

/** The activities that a safety concern has held at some time since then. */
async function heldSince(tx: Transaction, learnerIds: string[], since: Date) {
  const concerns = await tx.playSession.findMany({
    where: {
      learnerId: { in: learnerIds },
      concern: { not: null },
      OR: [{ concernSeenAt: null }, { concernSeenAt: { gte: since } }],
    },
    select: { learnerId: true, activity: true },
  });
  const held = new Set(concerns.map(({ learnerId, activity }) => `${learnerId} ${activity}`));
  return (learnerId: string, activity: string) => held.has(`${learnerId} ${activity}`);
}

const askedBy = (assignments: readonly { daysPerWeek: number }[]) =>
  Math.max(0, ...assignments.map(({ daysPerWeek }) => daysPerWeek));

/**
 * Learners who completed play on fewer than half of the days that their program asks for, over the
 * seven days before today. An assignment asks for nothing until it has stood that long unheld.
 */
export async function missedPractice(tx: Transaction, scope: Prisma.LearnerWhereInput, now: Date) {
  // A day longer, to hold seven whole days in any time zone.
  const since = new Date(now.getTime() - (DAYS + 1) * DAY_MS);
  const due = { removedAt: null, paused: false, createdAt: { lte: since } };
  const learners = await tx.learner.findMany({
    where: { AND: [scope, { assignments: { some: due }, links: { some: { revokedAt: null } } }] },
    orderBy: { createdAt: "asc" },
    include: {
      assignments: { where: due, select: { activity: true, daysPerWeek: true } },
      playSessions: {
        where: { ...PRACTICE, startedAt: { gte: since } },
        select: { startedAt: true },
      },
    },
  });
  const behind = learners.flatMap(({ assignments, playSessions, ...learner }) => {
    const today = Date.parse(calendarDay(now, learner.timeZone));
    const daysAgo = playSessions.map(
      ({ startedAt }) => (today - Date.parse(calendarDay(startedAt, learner.timeZone))) / DAY_MS,
    );
    const played = new Set(daysAgo.filter((days) => days >= 1 && days <= DAYS)).size;
    return played < askedBy(assignments) / 2 ? { learner, assignments, played } : [];
  });
  const wasHeld = await heldSince(
    tx,
    behind.map(({ learner }) => learner.id),
    since,
  );
  return behind.flatMap(({ learner, assignments, played }) => {
    const asked = askedBy(assignments.filter(({ activity }) => !wasHeld(learner.id, activity)));
    if (played >= asked / 2) return [];
    return { reason: "missed_practice" as const, learner: describeLearner(learner), played, asked };
  });
}
