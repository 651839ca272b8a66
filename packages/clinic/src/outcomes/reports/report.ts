import type { Assignment, Learner, PlaySession, Prisma, Transaction } from "@playpath/db";
import { byPoint, figureOf, groupBy, subjectOf } from "@playpath/game-core";
import { findActivity, type RecordedKey, reportingOf } from "@playpath/game-core/schemas";
import { backendOf, type StaffActor } from "../../auth/actor";
import { readRecord } from "../../auth/learner-scope";
import { conceptLabel, currentReleases } from "../../content/releases";
import { describeLearner } from "../../learners/description";
import { dosesOf } from "../../play/doses";
import {
  type FirstShown,
  isAssessment,
  observationsOf,
  poolOf,
  readFirstShown,
} from "../../play/observations";
import {
  COUNTED,
  type FiguredPlay,
  IN_START_ORDER,
  isCounted,
  markOf,
} from "../../play/play-sessions";
import { lastNote } from "../notes/notes";
import { attendanceOf, incidentsIn, leftOutOf, recountedSince } from "./attendance";
import type { ReportInput } from "./inputs";
import { goalsDuring, type Span, spanOf } from "./periods";

const targetsIn = (settings: unknown) => subjectOf(settings).targets ?? [];

/** The game and its targets are those that were played, which may since have been changed. */
function describeAssignment(assignment: Assignment, play: readonly PlaySession[], span: Span) {
  const played = play.length > 0 ? play : [assignment];
  const [start, end] = [+(span.gte ?? 0), +(span.lt ?? Infinity)];
  const removedAt = +(assignment.removedAt ?? Infinity);
  const templates = played.flatMap(({ settings }) => subjectOf(settings).template ?? []);
  return {
    key: assignment.id,
    activity: assignment.activity as RecordedKey,
    templates: [...new Set(templates)],
    targets: [...new Set(played.flatMap(({ settings }) => targetsIn(settings)))],
    /** Those in force during the period. `since` is null for one that it began with. */
    doses: dosesOf(assignment)
      .filter(({ from, until }) => until > start && from < Math.min(end, removedAt))
      .map(({ from, until: _, ...dose }, index) => ({
        ...dose,
        since: index > 0 ? new Date(from).toISOString() : null,
      })),
    removed: removedAt < end,
  };
}

/** Play that is recorded without being assigned, such as a group's. */
const describeUnassigned = (activity: string): ReturnType<typeof describeAssignment> => ({
  key: activity,
  activity: activity as RecordedKey,
  templates: [],
  targets: [],
  doses: [],
  removed: false,
});

async function reportOn(
  tx: Transaction,
  actor: StaffActor,
  learner: Learner,
  where: Prisma.PlaySessionWhereInput,
  span: Span,
) {
  const { id: learnerId, timeZone } = learner;
  const now = backendOf(actor).now();
  const play = await tx.playSession.findMany({
    where: { ...where, learnerId },
    orderBy: IN_START_ORDER,
  });
  const stops = await tx.distressStop.findMany({ where: { learnerId, stoppedAt: span } });
  const counted = play.filter(isCounted);
  const firstShown = await readFirstShown(tx, learnerId, counted);
  const resultsOf = (own: readonly PlaySession[]) => ({
    attendance: attendanceOf(own, timeZone),
    series: seriesIn(own, firstShown),
  });
  const assignments = await tx.assignment.findMany({
    where: { learnerId },
    orderBy: { position: "asc" },
  });

  const assigned = assignments.flatMap((assignment) => {
    const own = counted.filter(({ assignmentId }) => assignmentId === assignment.id);
    const described = describeAssignment(assignment, own, span);
    const isDue = !described.removed && described.doses.length > 0;
    if (own.length === 0 && !isDue) return [];
    return { ...described, ...resultsOf(own) };
  });
  const unassigned = groupBy(
    counted.filter(({ activity }) => !findActivity(activity)),
    ({ activity }) => activity,
  ).map(({ key, items }) => ({ ...describeUnassigned(key), ...resultsOf(items) }));

  const goals = await goalsDuring(tx, learner, span, now);
  const { find } = await currentReleases(tx, actor);
  const labels = [
    ...assigned.map(({ targets }) => targets),
    ...goals.map(({ settings }) => targetsIn(settings)),
  ]
    .flat()
    .map((key) => {
      const release = find("concept", key);
      return [key, release ? conceptLabel(release) : key] as const;
    });
  const clinic = await tx.clinic.findUniqueOrThrow({ where: { id: learner.clinicId } });

  return {
    learner: describeLearner(learner),
    clinic: clinic.name,
    simulated: clinic.simulated,
    preparedAt: now.toISOString(),
    conceptLabels: Object.fromEntries(labels),
    goals,
    attendance: attendanceOf(counted, timeZone),
    /** Wherever one of these is given as a date, it is marked. */
    uncertainStarts: play.flatMap((one) => (one.dateUncertain ? one.startedAt.toISOString() : [])),
    incidents: incidentsIn(play, stops),
    leftOut: leftOutOf(play),
    activities: [...assigned, ...unassigned],
  };
}

export interface Period {
  readonly from: string | null;
  readonly to: string | null;
  /** The period's first instant, if it has one. */
  readonly startsAt: string | null;
  readonly sinceNote: string | null;
  /** Play sessions that count, from before the last note, which arrived after it. */
  readonly lateArrivals: number;
  /** Play from before the last note that has been excluded, or counted again, since. */
  readonly recounted: Awaited<ReturnType<typeof recountedSince>>;
}

/** A learner's figures for some days, from the play that began on them. */
export const readReport = (actor: StaffActor, { learnerId, ...days }: ReportInput) =>
  readRecord(actor, { learnerId }, "report.read", async (tx, learner) => {
    const startedAt = spanOf(days, learner.timeZone);
    const period: Period = {
      from: days.from ?? null,
      to: days.to ?? null,
      startsAt: startedAt.gte?.toISOString() ?? null,
      sinceNote: null,
      lateArrivals: 0,
      recounted: [],
    };
    return { ...(await reportOn(tx, actor, learner, { startedAt }, startedAt)), period };
  });

/** Also holds earlier play that arrived after the last note was drafted, and so could not have been in it. */
export const readReportSinceNote = (actor: StaffActor, learnerId: string) =>
  readRecord(actor, { learnerId }, "report.read", async (tx, learner) => {
    const note = await lastNote(tx, learnerId);
    const since = note?.coversUntil;
    const late = since && {
      startedAt: { lt: since },
      events: { some: { receivedAt: { gt: since } } },
    };
    const where = late ? { OR: [{ startedAt: { gte: since } }, late] } : {};
    const period: Period = {
      from: null,
      to: null,
      startsAt: since?.toISOString() ?? null,
      sinceNote: note?.createdAt.toISOString() ?? null,
      lateArrivals: late
        ? await tx.playSession.count({ where: { ...COUNTED, ...late, learnerId } })
        : 0,
      recounted: since ? await recountedSince(tx, learner, since) : [],
    };
    return { ...(await reportOn(tx, actor, learner, where, since ? { gte: since } : {})), period };
  });

/**
 * One assignment's play, which is given in start order, as a series for each measure and condition.
 * Only points that agree on every condition are pooled or compared.
 */
export function seriesIn(history: readonly FiguredPlay[], firstShown: FirstShown) {
  let taught = 0;
  const placed = history
    .flatMap((play) => byPoint(observationsOf(play, firstShown)).map((alike) => ({ play, alike })))
    .map(({ play, alike }, position) => {
      const assessment = isAssessment(play);
      if (!assessment) taught += 1;
      // A baseline is never pooled with a later maintenance.
      const taughtBefore = assessment ? taught : null;
      const { measure, condition, activeMs, round } = poolOf(alike);
      const point = { position, activeMs, round, ...markOf(play), ...figureOf(alike) };
      return { likeness: { measure, condition, assessment, taughtBefore }, alike, point };
    });
  return groupBy(placed, ({ likeness }) => likeness).map(({ key, items }) => ({
    form: reportingOf(key).form,
    assessment: key.assessment,
    /** Each with its `position` among all of the assignment's points. */
    points: items.map(({ point }) => point),
    ...poolOf(items.flatMap(({ alike }) => alike)),
  }));
}
