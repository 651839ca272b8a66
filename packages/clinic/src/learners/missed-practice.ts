import type { Prisma, Transaction } from "@playpath/db";
import { calendarDay } from "@playpath/game-core";
import { COUNTED } from "../progress/counted";
import { describeLearner } from "./description";

const DAY_MS = 24 * 60 * 60 * 1000;
const DAYS = 7;

/**
 * Learners who completed play on fewer than half of the days that their program asks for, over the
 * seven days before today. An assignment asks for nothing until it has stood that long.
 */
export async function missedPractice(tx: Transaction, scope: Prisma.LearnerWhereInput, now: Date) {
  // A day longer, to hold seven whole days in any time zone.
  const since = new Date(now.getTime() - (DAYS + 1) * DAY_MS);
  const due = { removedAt: null, paused: false, createdAt: { lte: since } };
  const learners = await tx.learner.findMany({
    where: { AND: [scope, { assignments: { some: due }, links: { some: { revokedAt: null } } }] },
    orderBy: { createdAt: "asc" },
    include: {
      assignments: { where: due, select: { daysPerWeek: true } },
      playSessions: {
        where: { ...COUNTED, stopReason: "completed", startedAt: { gte: since } },
        select: { startedAt: true },
      },
    },
  });
  return learners.flatMap(({ assignments, playSessions, ...learner }) => {
    const today = Date.parse(calendarDay(now, learner.timeZone));
    const daysAgo = playSessions.map(
      ({ startedAt }) => (today - Date.parse(calendarDay(startedAt, learner.timeZone))) / DAY_MS,
    );
    const played = new Set(daysAgo.filter((days) => days >= 1 && days <= DAYS)).size;
    const asked = Math.max(...assignments.map(({ daysPerWeek }) => daysPerWeek));
    if (played >= asked / 2) return [];
    return { reason: "missed_practice" as const, learner: describeLearner(learner), played, asked };
  });
}
