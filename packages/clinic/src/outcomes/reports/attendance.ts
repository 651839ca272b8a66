import type { DistressStop, Learner, PlaySession, Transaction } from "@playpath/db";
import { COMPANY, type Concern, calendarDay, type Summary } from "@playpath/game-core";
import { fromJson } from "../../base/stored-json";
import { IN_START_ORDER, isCounted, markOf } from "../../play/play-sessions";

/** Of play that counts. Completed and abandoned play stay apart. */
export function attendanceOf(counted: readonly PlaySession[], timeZone: string) {
  const count = (test: (play: PlaySession) => boolean) => counted.filter(test).length;
  const completed = count(({ stopReason }) => stopReason === "completed");
  const unended = count(({ stopReason }) => stopReason === null);
  return {
    playSessions: counted.length,
    days: new Set(counted.map(({ startedAt }) => calendarDay(startedAt, timeZone))).size,
    completed,
    abandoned: counted.length - completed - unended,
    unended,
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
export function incidentsIn(play: readonly PlaySession[], stops: readonly DistressStop[]) {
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
export async function recountedSince(tx: Transaction, learner: Learner, since: Date) {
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
