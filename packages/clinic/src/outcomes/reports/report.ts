import type {
  Assignment,
  DistressStop,
  Learner,
  PlaySession,
  Prisma,
  Transaction,
} from "@playpath/db";
import {
  byPoint,
  COMPANY,
  type Concern,
  calendarDay,
  figureOf,
  groupBy,
  type Summary,
  subjectOf,
} from "@playpath/game-core";
import { findActivity, type RecordedKey, reportingOf } from "@playpath/game-core/schemas";
import { backendOf, type StaffActor } from "../../auth/actor";
import { readRecord } from "../../auth/learner-scope";
import { clinicOf, fromJson } from "../../base/rows";
import { conceptLabel, currentReleases } from "../../content/releases";
import { describeLearner } from "../../learners/description";
import { dosesOf } from "../../play/doses";
import {
  COUNTED,
  type FiguredPlay,
  type FirstShown,
  IN_START_ORDER,
  isAssessment,
  isCounted,
  markOf,
  observationsOf,
  poolOf,
  readFirstShown,
} from "../../play/observations";
import type { ReportInput } from "../inputs";
import { lastNote } from "../notes/notes";
import { endingsOf } from "../results/adherence";
import { goalsDuring, type Span, spanOf } from "./periods";

/** Of play that counts. Completed and abandoned play stay apart. */
function attendanceOf(counted: readonly PlaySession[], timeZone: string) {
  const count = (test: (play: PlaySession) => boolean) => counted.filter(test).length;
  return {
    playSessions: counted.length,
    days: new Set(counted.map(({ startedAt }) => calendarDay(startedAt, timeZone))).size,
    ...endingsOf(counted),
    pilot: count(({ pilot }) => pilot),
    incomplete: count(({ missingEvents }) => missingEvents > 0),
    present: COMPANY.map((company) => ({
      company,
      playSessions: count((play) => play.company === company),
    })).filter(({ playSessions }) => playSessions > 0),
  };
}

const isReportOnly = ({ summary }: PlaySession) => fromJson<Summary>(summary).reportOnly === true;

export const leftOutOf = (play: readonly PlaySession[]) => ({
  excluded: play
    .filter(({ excludedAt }) => excludedAt !== null)
    .map((one) => ({ ...markOf(one), reason: one.exclusionReason ?? "" })),
  justTrying: play
    .filter(({ justTrying, excludedAt }) => justTrying && !excludedAt)
    .filter((one) => !isReportOnly(one)).length,
});

/** Falls, symptoms, distress and fatigue, which are reported whether or not their play counts. */
function incidentsIn(play: readonly PlaySession[], stops: readonly DistressStop[]) {
  const inPlay = play.flatMap((one) => {
    const { stopReason } = one;
    const stop = stopReason === "distress" || stopReason === "fatigue" ? stopReason : null;
    const what = (one.concern as Concern | null) ?? stop;
    // A report from outside a game has no play to leave out.
    const counted = isCounted(one) || isReportOnly(one);
    return what ? [{ ...markOf(one), what, counted }] : [];
  });
  // A supervising clinician's stop stands even where the device never heard of it.
  const unheard = stops
    .filter(
      (stop) => !play.some((one) => one.id === stop.playSessionId && one.stopReason === "distress"),
    )
    .map(({ stoppedAt }) => ({
      startedAt: stoppedAt.toISOString(),
      what: "distress" as const,
      counted: true,
    }));
  return [...inPlay, ...unheard].toSorted((a, b) => a.startedAt.localeCompare(b.startedAt));
}

const [EXCLUDED, INCLUDED] = ["play_session.excluded", "play_session.included"];

/** Play that had arrived by an instant, and that counted then but not now, or the other way round. */
async function recountedSince(tx: Transaction, learner: Learner, since: Date) {
  const { id: learnerId, clinicId } = learner;
  const decisions = await tx.auditEntry.findMany({
    where: { clinicId, learnerId, action: { in: [EXCLUDED, INCLUDED] } },
    orderBy: { id: "asc" },
  });
  const wasExcluded = (id: string) =>
    decisions.findLast(({ subjectId, at }) => subjectId === id && at <= since)?.action === EXCLUDED;
  const play = await tx.playSession.findMany({
    where: {
      id: { in: decisions.flatMap(({ subjectId, at }) => (at > since && subjectId) || []) },
      justTrying: false,
      receivedAt: { lte: since },
    },
    orderBy: IN_START_ORDER,
  });
  return play
    .filter(({ id, excludedAt }) => (excludedAt !== null) !== wasExcluded(id))
    .map((one) => ({ ...markOf(one), reason: one.excludedAt && (one.exclusionReason ?? "") }));
}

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
  const clinic = await clinicOf(tx, learner);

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

interface Period {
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
