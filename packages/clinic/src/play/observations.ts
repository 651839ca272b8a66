import type { Learner, PlaySession, Prisma, Transaction } from "@playpath/db";
import {
  byPoint,
  type Company,
  type Concern,
  calendarDay,
  type Observation,
  type ObservedPlay,
  type Played,
  type Point,
  type Pooled,
  pool,
  type StopReason,
  type Summary,
  subjectOf,
} from "@playpath/game-core";
import { OUTCOMES, outcomesOf, type RecordedKey, reportingOf } from "@playpath/game-core/schemas";
import { fromJson } from "../base/rows";

/** The play that figures and levels are taken from. */
export const COUNTED = { justTrying: false, excludedAt: null } as const;

export const isCounted = (play: Pick<PlaySession, keyof typeof COUNTED>) =>
  play.justTrying === COUNTED.justTrying && play.excludedAt === COUNTED.excludedAt;

/** The columns that figures are taken from. A manifest is larger than a summary, so it is left out. */
export const FIGURE_COLUMNS = {
  id: true,
  assignmentId: true,
  assignmentRevision: true,
  activity: true,
  language: true,
  settings: true,
  startProgress: true,
  company: true,
  justTrying: true,
  pilot: true,
  startedAt: true,
  dateUncertain: true,
  stopReason: true,
  concern: true,
  concernSeenAt: true,
  missingEvents: true,
  summary: true,
  excludedAt: true,
} as const satisfies Prisma.PlaySessionSelect;

export type FiguredPlay = Pick<PlaySession, keyof typeof FIGURE_COLUMNS>;

/** What a chart needs to place, mark and link to a play session. */
export const markOf = (
  play: Pick<PlaySession, "id" | "startedAt" | "dateUncertain" | "pilot">,
) => ({
  playSessionId: play.id,
  startedAt: play.startedAt.toISOString(),
  dateUncertain: play.dateUncertain,
  pilot: play.pilot,
});

const byStart = (way: Prisma.SortOrder) => [
  { startedAt: way },
  { deviceStartedAt: way },
  { id: way },
];
export const IN_START_ORDER = byStart("asc");
export const NEWEST_FIRST = byStart("desc");

const fetchPlay = async (tx: Transaction, learnerId: string, activity: string) =>
  tx.playSession.findMany({
    where: { learnerId, activity },
    select: FIGURE_COLUMNS,
    orderBy: IN_START_ORDER,
  });

const fetched = new WeakMap<Learner, Map<string, Promise<FiguredPlay[]>>>();

/**
 * All of a learner's play of one activity, in start order, as it stood when first asked for. Reads
 * that opened the record together were handed the same `learner`, and share the one query.
 */
export function playOf(
  tx: Transaction,
  learner: Learner,
  activity: string,
): Promise<readonly FiguredPlay[]> {
  const byActivity = fetched.get(learner) ?? new Map<string, Promise<FiguredPlay[]>>();
  const play = byActivity.get(activity) ?? fetchPlay(tx, learner.id, activity);
  fetched.set(learner, byActivity.set(activity, play));
  return play;
}

export const describePlaySession = (play: Omit<PlaySession, "manifest">) => ({
  id: play.id,
  learnerId: play.learnerId,
  assignmentId: play.assignmentId,
  activity: play.activity as RecordedKey,
  settings: fromJson<object>(play.settings),
  startedAt: play.startedAt.toISOString(),
  dateUncertain: play.dateUncertain,
  /** Null while the ending has not arrived. */
  stopReason: play.stopReason as StopReason | null,
  concern: play.concern as Concern | null,
  concernSeenAt: play.concernSeenAt?.toISOString() ?? null,
  reportOnly: fromJson<Summary>(play.summary).reportOnly === true,
  withdrawnReports: fromJson<Summary>(play.summary).reports?.withdrawn ?? 0,
  trials: fromJson<Summary>(play.summary).trials,
  missingEvents: play.missingEvents,
  company: play.company as Company,
  justTrying: play.justTrying,
  pilot: play.pilot,
  exclusionReason: play.exclusionReason,
});

// Stored play, read through its activity's outcomes. Every figure that staff see starts here.

type Stored = Pick<FiguredPlay, "id" | "activity"> & Record<keyof Played, unknown>;

/** The server has checked a play session's settings and events by its activity's schemas. */
export const asPlayed = (play: Stored) => play as Played;

export const isAssessment = (play: Stored) => asPlayed(play).summary.assessment === true;

/** Of an assignment or a play session. */
export const isProbe = (of: { readonly activity: string; readonly settings: unknown }) =>
  outcomesOf(of).probes?.includes(subjectOf(of.settings).template ?? "") ?? false;

/** Whether it can meet a dose, if it counts. */
export function isPractice(play: Stored): boolean {
  const { field, values } = outcomesOf(play).notPractice ?? {};
  if (!field || !values) return true;
  const listed = (play.summary as Record<string, readonly string[]>)[field] ?? [];
  return !listed.some((value) => values.includes(value));
}

/** For each novel thing, the play session in which the learner was first shown it. */
export type FirstShown = ReadonlyMap<string, string>;

/**
 * From all of a learner's probes, in start order. Any showing uses a first exposure up: one left
 * unanswered, or in play that does not count.
 */
export function firstShownIn(history: readonly Stored[]): FirstShown {
  const first = new Map<string, string>();
  for (const play of history.filter(isProbe)) {
    for (const { novel } of outcomesOf(play).observe(asPlayed(play))) {
      if (novel !== undefined && !first.has(novel)) first.set(novel, play.id);
    }
  }
  return first;
}

/** For a caller that holds only some of a learner's play. It asks nothing if that has no probe. */
export async function readFirstShown(
  tx: Transaction,
  learnerId: string,
  some: readonly Stored[],
): Promise<FirstShown> {
  if (!some.some(isProbe)) return new Map();
  const games = [...OUTCOMES].flatMap(([activity, { probes = [] }]) =>
    probes.map((equals) => ({ activity, settings: { path: ["template"], equals } })),
  );
  const where = { learnerId, OR: games };
  const select = FIGURE_COLUMNS;
  return firstShownIn(await tx.playSession.findMany({ where, select, orderBy: IN_START_ORDER }));
}

/** A repeated showing is marked, and scores nothing out of nothing. */
export function observationsOf(play: Stored, firstShown: FirstShown): Observation[] {
  return outcomesOf(play)
    .observe(asPlayed(play))
    .map((one, index, all) => {
      if (one.novel === undefined) return one;
      const isFirst =
        firstShown.get(one.novel) === play.id &&
        all.findIndex(({ novel }) => novel === one.novel) === index;
      return isFirst ? one : { ...one, repeat: true, score: 0, base: 0 };
    });
}

export function observe(
  play: FiguredPlay,
  firstShown: FirstShown,
  timeZone: string,
): ObservedPlay & { readonly activity: string } {
  const { settings, startProgress, summary } = asPlayed(play);
  return {
    activity: play.activity,
    mark: markOf(play),
    assignmentId: play.assignmentId,
    day: calendarDay(play.startedAt, timeZone),
    company: play.company,
    language: play.language,
    counted: isCounted(play),
    concern: play.concern as Concern | null,
    missingEvents: play.missingEvents,
    observations: observationsOf(play, firstShown),
    settings,
    startProgress,
    summary,
  };
}

/** `history` is in start order, and holds every probe that the learner has played of its activities. */
export function observeAll(history: readonly FiguredPlay[], timeZone: string) {
  const firstShown = firstShownIn(history);
  return history.map((play) => observe(play, firstShown, timeZone));
}

/** Adds up observations of one measure and one condition. */
export const poolOf = (alike: readonly Observation[]): Pooled =>
  pool(alike, (first) => reportingOf(first).total(alike));

/** The points that a play session puts on the charts, ending with the condition played last. */
export const pointsOf = ({
  mark,
  summary,
  observations,
}: Pick<ObservedPlay, "mark" | "summary" | "observations">): Point[] =>
  byPoint(observations).map((alike) =>
    Object.assign(poolOf(alike), mark, { assessment: summary.assessment === true }),
  );

export const pointsOfPlay = (play: FiguredPlay, firstShown: FirstShown) =>
  pointsOf({
    mark: markOf(play),
    summary: asPlayed(play).summary,
    observations: observationsOf(play, firstShown),
  });
