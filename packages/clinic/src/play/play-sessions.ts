import type { Learner, PlaySession, Prisma, Transaction } from "@playpath/db";
import type { Company, Concern, StopReason, Summary } from "@playpath/game-core";
import type { RecordedKey } from "@playpath/game-core/schemas";
import { fromJson } from "../base/stored-json";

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
export const markOf = ({
  id,
  startedAt,
  dateUncertain,
  pilot,
}: Pick<PlaySession, "id" | "startedAt" | "dateUncertain" | "pilot">) => ({
  playSessionId: id,
  startedAt: startedAt.toISOString(),
  dateUncertain,
  pilot,
});

export const IN_START_ORDER: Prisma.PlaySessionOrderByWithRelationInput[] = [
  { startedAt: "asc" },
  { deviceStartedAt: "asc" },
  { id: "asc" },
];

export const NEWEST_FIRST: Prisma.PlaySessionOrderByWithRelationInput[] = [
  { startedAt: "desc" },
  { deviceStartedAt: "desc" },
  { id: "desc" },
];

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
