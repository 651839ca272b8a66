// Stored play, read through its activity's outcomes. Every figure that staff see starts here.
import type { Transaction } from "@playpath/db";
import {
  byPoint,
  type Concern,
  calendarDay,
  type Observation,
  type ObservedPlay,
  type Played,
  type Point,
  type Pooled,
  pool,
  subjectOf,
} from "@playpath/game-core";
import { OUTCOMES, outcomesOf, reportingOf } from "@playpath/game-core/schemas";
import {
  FIGURE_COLUMNS,
  type FiguredPlay,
  IN_START_ORDER,
  isCounted,
  markOf,
} from "./play-sessions";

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
