import type { Prisma, Transaction } from "@playpath/db";
import { DAY_MS } from "@playpath/game-core";
import { backendOf, type StaffActor } from "../../auth/actor";
import { audit } from "../../auth/audit";
import { activeLearnersOf, learnersOf } from "../../auth/learner-scope";
import { currentReleases } from "../../content/releases";
import { describeLearner } from "../../learners/description";
import { flaggedGoals, reworkedGoals } from "../../outcomes/goals/attention";
import { lostConcernsOf, stoppedLearners, UNSEEN } from "../../play/holds";
import { describePlaySession } from "../../play/observations";
import { stoppedPrograms } from "../../programs/program";
import type { FoldingKind, TodayInput } from "../inputs";
import { missedPractice } from "./missed-practice";

/** The latest play among these learners. It reads only that many index entries for each. */
async function recentPlay(tx: Transaction, learnerIds: readonly string[], count: number) {
  const latest = await tx.$queryRaw<{ id: string }[]>`
    SELECT play.id FROM unnest(${learnerIds}::uuid[]) learner (id),
    LATERAL (SELECT id, "startedAt" FROM "PlaySession" WHERE "learnerId" = learner.id
             ORDER BY "startedAt" DESC LIMIT ${count}) play
    ORDER BY play."startedAt" DESC LIMIT ${count}`;
  return tx.playSession.findMany({
    where: { id: { in: latest.map(({ id }) => id) } },
    include: { learner: true },
    orderBy: { startedAt: "desc" },
  });
}

const WEEK_MS = 7 * DAY_MS;
const RECENT_PLAY_SHOWN = 8;
const SHOWN_OF_A_KIND = 10;
/** A roster's learners are added at the same moment. */
const LATEST_ADDED: Prisma.LearnerOrderByWithRelationInput[] = [
  { createdAt: "desc" },
  { firstName: "asc" },
  { lastName: "asc" },
  { id: "asc" },
];

/** Who needs this clinician and why, most pressing first, and the latest play. */
export async function readToday(actor: StaffActor, { shown }: TodayInput = {}) {
  const { db, now } = backendOf(actor);
  const learner = activeLearnersOf(actor);
  const mostOf = (kind: FoldingKind) => shown?.[kind] ?? SHOWN_OF_A_KIND;
  // By time of receipt, so that play uploaded weeks late is still brought to notice.
  const lately = { receivedAt: { gte: new Date(now().getTime() - WEEK_MS) } };
  const latest = { include: { learner: true }, orderBy: { startedAt: "desc" } } as const;

  async function flag<Reason extends FoldingKind>(reason: Reason, of: Prisma.LearnerWhereInput) {
    const where = { AND: [learner, of] };
    const take = mostOf(reason);
    const rows = await db.learner.findMany({ where, orderBy: LATEST_ADDED, take });
    return {
      kind: reason,
      total: rows.length < take ? rows.length : await db.learner.count({ where }),
      flags: rows.map((row) => ({ reason, learner: describeLearner(row) })),
    };
  }
  const fold = <Flag>(kind: FoldingKind, all: readonly Flag[]) => ({
    kind,
    total: all.length,
    flags: all.slice(0, mostOf(kind)),
  });

  const [learners, begun, current, held, quarantined, noProgram, noLink] = await Promise.all([
    db.learner.count({ where: learner }),
    // The rest, who may be a whole roster, have no goal, game or play to be looked through.
    db.learner.findMany({
      where: { ...learner, OR: [{ assignments: { some: {} } }, { playSessions: { some: {} } }] },
    }),
    currentReleases(db, actor),
    flag("held_events", { heldEvents: { some: { accepted: null } } }),
    flag("quarantined_events", { quarantinedEvents: { some: { ...lately, dismissedAt: null } } }),
    flag("no_program", { assignments: { none: { removedAt: null } } }),
    flag("no_link", { links: { none: { revokedAt: null } } }),
  ]);
  const byId = new Map(begun.map((row) => [row.id, row]));
  const [concerns, distress, recent, goals, reworked, missed, stopped] = await Promise.all([
    // However long ago: a concern holds play until someone has looked.
    db.playSession.findMany({ ...latest, where: { ...UNSEEN, learner: learnersOf(actor) } }),
    db.playSession.findMany({
      ...latest,
      where: { ...lately, learner, stopReason: "distress", concern: null },
    }),
    recentPlay(db, [...byId.keys()], RECENT_PLAY_SHOWN),
    flaggedGoals(db, byId, current, now()),
    reworkedGoals(db, byId),
    missedPractice(db, learner, now()),
    stoppedPrograms(db, actor, byId, current),
  ]);
  const waiting = await stoppedLearners(db, learner);
  await audit(db, actor, { action: "today.read" });

  const cannotPlay = new Set(stopped.map(({ learner }) => learner.id));
  const withLearner = (play: (typeof recent)[number]) => ({
    learner: describeLearner(play.learner),
    playSession: describePlaySession(play),
  });
  const urgent = [
    ...concerns.map((play) => ({ reason: "concern" as const, ...withLearner(play) })),
    ...(await lostConcernsOf(db, learnersOf(actor))),
    ...waiting,
    ...distress
      .filter(({ id }) => !waiting.some(({ playSessionId }) => playSessionId === id))
      .map((play) => ({ reason: "distress" as const, ...withLearner(play) })),
  ];
  const regressing = goals.filter(({ goal }) => goal.flag === "regressing");
  const otherGoals = goals.filter(({ goal }) => goal.flag !== "regressing");
  // A game that cannot be played explains the missing practice.
  const unexplained = missed.filter(({ learner }) => !cannotPlay.has(learner.id));
  const sections = [
    { kind: "urgent" as const, total: urgent.length, flags: urgent },
    fold("regressing", regressing),
    fold("goal_reworked", reworked),
    fold("game_stopped", stopped),
    held,
    quarantined,
    fold("goal", otherGoals),
    fold("missed_practice", unexplained),
    noProgram,
    noLink,
  ].filter(({ total }) => total > 0);
  type Flag = (typeof sections)[number]["flags"][number];

  return {
    learners,
    attention: sections.flatMap(({ flags }): readonly Flag[] => flags),
    /** The runs that `attention` is made of, each with how many there are in all. */
    sections: sections.map(({ kind, total, flags }) => ({ kind, total, shown: flags.length })),
    recentPlay: recent.map(withLearner),
  };
}
