import type { Link, Prisma, Transaction } from "@playpath/db";
import { calendarDay, DAY_MS } from "@playpath/game-core";
import { OUTCOMES } from "@playpath/game-core/schemas";
import { rowsBy } from "../../base/rows";
import { describeLearner } from "../../learners/description";
import {
  dailyDoseOf,
  daysAskedOf,
  plusDays,
  type Rest,
  restsOf,
} from "../../outcomes/results/adherence";
import { COUNTED } from "../../play/observations";

const DAYS = 7;

/** As on the calendar: nobody assigns group play, and some play is no practice. */
const PRACTICE = {
  ...COUNTED,
  stopReason: "completed",
  assignmentId: { not: null },
  NOT: [...OUTCOMES].flatMap(
    ([activity, { notPractice }]) =>
      notPractice?.values.map((value) => ({
        activity,
        summary: { path: [notPractice.field], array_contains: [value] },
      })) ?? [],
  ),
} satisfies Prisma.PlaySessionWhereInput;

/** The concerns that have held an activity since then, and play that came since with no sure date. */
const excusesSince = (tx: Transaction, learnerIds: string[], since: Date) =>
  tx.playSession.findMany({
    where: {
      learnerId: { in: learnerIds },
      OR: [
        {
          concern: { not: null },
          OR: [{ concernSeenAt: null }, { concernSeenAt: { gte: since } }],
        },
        { dateUncertain: true, receivedAt: { gte: since } },
      ],
    },
    select: {
      learnerId: true,
      activity: true,
      startedAt: true,
      dateUncertain: true,
      concern: true,
      concernSeenAt: true,
    },
  });

/** Between one link's end and the next one's issue. They are given oldest first. */
const unlinked = (links: readonly Pick<Link, "createdAt" | "revokedAt">[]): Rest[] =>
  links
    .map((link, index) => ({
      from: +(links[index - 1]?.revokedAt ?? link.createdAt),
      until: +link.createdAt,
    }))
    .filter(({ from, until }) => from < until);

/**
 * Learners who completed play on fewer than half of the days that their program asked for, over the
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
      assignments: { where: due, omit: { progress: true, instructions: true } },
      playSessions: {
        where: { ...PRACTICE, startedAt: { gte: since } },
        select: { startedAt: true },
      },
    },
  });
  const behind = learners.flatMap(({ assignments, playSessions, ...learner }) => {
    const today = calendarDay(now, learner.timeZone);
    const week = Array.from({ length: DAYS }, (_, index) => plusDays(today, index - DAYS));
    const days = playSessions.map(({ startedAt }) => calendarDay(startedAt, learner.timeZone));
    const played = week.filter((day) => days.includes(day)).length;
    return played < DAYS / 2 ? { learner, assignments, week, played } : [];
  });

  const ids = behind.map(({ learner }) => learner.id);
  const [excuses, links] = await Promise.all([
    excusesSince(tx, ids, since),
    tx.link.findMany({
      where: { learnerId: { in: ids } },
      select: { learnerId: true, createdAt: true, revokedAt: true },
      orderBy: { createdAt: "asc" },
    }),
  ]);
  const excusesOf = rowsBy(excuses, ({ learnerId }) => learnerId);
  const linksOf = rowsBy(links, ({ learnerId }) => learnerId);
  return behind.flatMap(({ learner, assignments, week, played }) => {
    const own = excusesOf(learner.id);
    if (own.some(({ dateUncertain }) => dateUncertain)) return [];
    const asked = Math.max(
      ...assignments.map((assignment) => {
        const rests = [
          ...restsOf(assignment.activity, own, learner),
          ...unlinked(linksOf(learner.id)),
        ];
        // While it is still held, the concern is all that the clinician needs to hear of.
        if (rests.some(({ until }) => until === Infinity)) return 0;
        return daysAskedOf(week.map(dailyDoseOf(assignment, rests, learner.timeZone)));
      }),
    );
    if (played >= asked / 2) return [];
    return { reason: "missed_practice" as const, learner: describeLearner(learner), played, asked };
  });
}
