import type { LostConcern, Prisma, Transaction } from "@playpath/db";
import { type Concern, DAY_MS, holdRule } from "@playpath/game-core";
import { ACTIVITIES, findActivity } from "@playpath/game-core/schemas";
import { backendOf, type Operator, type StaffActor } from "../auth/actor";
import { changeRecord, learnersOf } from "../auth/learner-scope";
import { addJob } from "../base/job-queue";
import { conflict } from "../base/refusal";
import { activityKeyOf } from "../base/rows";
import { describeLearner } from "../learners/description";

// A concern that no clinician has looked at holds every assignment with its activity's hazard.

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

/**
 * What every staff page polls for: those whose play is lost, then the rest, oldest first. It names
 * nobody and opens no record, so it is not audited.
 */
export async function unseenConcerns(actor: StaffActor) {
  const { db } = backendOf(actor);
  const learner = learnersOf(actor);
  const lost = await db.lostConcern.findMany({
    where: { seenAt: null, learner },
    select: { learnerId: true, playSessionId: true },
    orderBy: { reportedAt: "asc" },
  });
  const unseen = await db.playSession.findMany({
    where: { ...UNSEEN, learner },
    select: { id: true, learnerId: true, concern: true },
    orderBy: [{ startedAt: "asc" }, { id: "asc" }],
  });
  return [
    ...lost.map((one) => ({ ...one, concern: "lost" as const })),
    ...unseen.map(({ id, learnerId, concern }) => ({
      learnerId,
      playSessionId: id,
      concern: concern as Concern,
    })),
  ];
}

/**
 * A clinician has looked at what happened, which lifts that play session's hold. `shown` is the
 * concern that they had before them.
 */
export const markConcernSeen = (actor: StaffActor, playSessionId: string, shown?: Concern) =>
  changeRecord(actor, { playSessionId }, "concern.seen", async (tx) => {
    const { concern } = await tx.playSession.findUniqueOrThrow({
      where: { id: playSessionId },
      select: { concern: true },
    });
    if (shown && concern && concern !== shown) {
      throw conflict("The report has changed. Read it again, then lift the hold.");
    }
    await tx.playSession.updateMany({
      where: { ...UNSEEN, id: playSessionId },
      data: { concernSeenAt: backendOf(actor).now() },
    });
  });

// A fall must reach the care team even when the play that reported it is not in the record.

export async function noteLostConcern(
  tx: Transaction,
  data: Omit<LostConcern, "seenAt" | "mailedTo">,
) {
  const { count } = await tx.lostConcern.createMany({ data, skipDuplicates: true });
  if (count > 0)
    await addJob(tx, "concern-mail", {
      playSessionId: data.playSessionId,
      lostFor: data.learnerId,
    });
}

/** Those that no clinician has looked into, oldest first. Each holds play like any other concern. */
export async function lostConcernsOf(tx: Transaction, learner: Prisma.LearnerWhereInput) {
  const rows = await tx.lostConcern.findMany({
    where: { learner, seenAt: null },
    include: { learner: true },
    orderBy: { reportedAt: "asc" },
  });
  return rows.map((row) => ({
    reason: "lost_concern" as const,
    learner: describeLearner(row.learner),
    playSessionId: row.playSessionId,
    activity: activityKeyOf(row),
    reportedAt: row.reportedAt.toISOString(),
  }));
}

export const markLostConcernSeen = (actor: StaffActor, learnerId: string, playSessionId: string) =>
  changeRecord(actor, { learnerId }, "concern.seen", async (tx) => {
    await tx.lostConcern.updateMany({
      where: { learnerId, playSessionId, seenAt: null },
      data: { seenAt: backendOf(actor).now() },
    });
  });

const IN_FORCE = { letBackAt: null } as const;

export const isStopped = async (tx: Transaction, learnerId: string) =>
  (await tx.distressStop.count({ where: { ...IN_FORCE, learnerId } })) > 0;

/** Needs nothing of the learner's device, which may be out of touch or have ended its game. */
export const stopForDistress = (
  actor: StaffActor,
  { learnerId, playSessionId }: { learnerId: string; playSessionId: string | null },
) =>
  changeRecord(actor, { learnerId }, "live.stopped_for_distress", async (tx) => {
    if (await isStopped(tx, learnerId)) return;
    await tx.distressStop.create({
      data: { learnerId, playSessionId, stoppedBy: actor.id, stoppedAt: backendOf(actor).now() },
    });
  });

export const letBack = (actor: StaffActor, learnerId: string) =>
  changeRecord(actor, { learnerId }, "live.let_back", async (tx) => {
    await tx.distressStop.updateMany({
      where: { ...IN_FORCE, learnerId },
      data: { letBackAt: backendOf(actor).now() },
    });
  });

/** Of these learners, the ones who have yet to be let back. */
export async function stillStopped(operator: Operator, learnerIds: readonly string[]) {
  const stops = await backendOf(operator).db.distressStop.findMany({
    where: { ...IN_FORCE, learnerId: { in: [...learnerIds] } },
    select: { learnerId: true },
  });
  return new Set(stops.map(({ learnerId }) => learnerId));
}

/** For Today, however long ago: nothing else tells a clinician that the learner is waiting. */
export async function stoppedLearners(tx: Transaction, learner: Prisma.LearnerWhereInput) {
  const stops = await tx.distressStop.findMany({
    where: { ...IN_FORCE, learner },
    include: { learner: true },
    orderBy: { stoppedAt: "desc" },
  });
  return stops.map((stop) => ({
    reason: "distress_hold" as const,
    learner: describeLearner(stop.learner),
    stoppedAt: stop.stoppedAt.toISOString(),
    playSessionId: stop.playSessionId,
  }));
}
