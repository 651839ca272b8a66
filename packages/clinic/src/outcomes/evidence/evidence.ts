import type { Assignment, Learner } from "@playpath/db";
import {
  BY_START,
  type Company,
  calendarDay,
  figureOf,
  groupBy,
  isErrorless,
  type ObservedPlay,
  periodOf,
  SHORTEST_RATED_MS,
  sumOf,
  withChanges,
} from "@playpath/game-core";
import { type ActivityKey, OUTCOMES, reportingOf } from "@playpath/game-core/schemas";
import { backendOf, type StaffActor } from "../../auth/actor";
import { readRecord } from "../../auth/learner-scope";
import { notFound } from "../../base/refusal";
import { fromJson } from "../../base/rows";
import { directionOf } from "../../content/drafts/language";
import { conceptLabels, currentReleases } from "../../content/releases";
import {
  FIGURE_COLUMNS,
  type FiguredPlay,
  IN_START_ORDER,
  isCounted,
  isPractice,
  observeAll,
  pointsOf,
} from "../../play/observations";
import type { EvidenceInput, EvidenceScope } from "../inputs";
import { restsOf, weeksMetIn, weeksOf } from "../results/adherence";

/** Practice against the dose, for a whole program: by the day, and by the assignment. */
function programCalendar(
  assignments: readonly Assignment[],
  ever: readonly FiguredPlay[],
  { learner, now, ...range }: EvidenceScope & { learner: Learner; now: Date },
) {
  const practice = ever.filter((play) => isCounted(play) && isPractice(play));
  const doses = assignments.map((assignment) => {
    const own = practice.filter((play) => play.assignmentId === assignment.id);
    const rests = restsOf(assignment.activity, ever, learner);
    const weeks = weeksOf(assignment, own, { ...range, timeZone: learner.timeZone, now, rests });
    const days = weeks
      .flatMap((week) => week.days)
      .filter(
        (day) => day.assigned && (!day.paused || day.completed + day.abandoned + day.unended > 0),
      );
    // As it was on the period's last day.
    const { timesPerDay, daysPerWeek } = days.at(-1) ?? assignment;
    const { weeksJudged, weeksMet } = weeksMetIn(weeks);
    return {
      assignmentId: assignment.id,
      timesPerDay,
      daysPerWeek,
      weeks: weeksJudged,
      weeksMet,
      days,
    };
  });
  const totalsOf = (days: (typeof doses)[number]["days"]) => ({
    completed: sumOf(days, ({ completed }) => completed),
    abandoned: sumOf(days, ({ abandoned }) => abandoned),
    unended: sumOf(days, ({ unended }) => unended),
  });
  const allDays = doses.flatMap(({ days }) => days);
  return {
    ...totalsOf(allDays),
    /** Every day on which anything was asked for or played. `met` counts assignments with their daily dose. */
    days: groupBy(allDays, ({ day }) => day)
      .map(({ key: day, items }) => ({
        day,
        ...totalsOf(items),
        dateUncertain: items.some(({ dateUncertain }) => dateUncertain),
        assigned: items.length,
        met: items.filter(({ doseMet }) => doseMet).length,
      }))
      .toSorted((a, b) => a.day.localeCompare(b.day)),
    doses: doses
      .filter(({ days }) => days.length > 0)
      .map(({ days, ...dose }) => ({ ...dose, ...totalsOf(days) })),
  };
}

/** Of first attempts, and of rounds in which anything was scored. */
const evidencePoints = (history: readonly (ObservedPlay & { activity: string })[]) =>
  history.flatMap((play) =>
    pointsOf(play).flatMap(({ totals: _, ...point }) => {
      const { form } = reportingOf(point);
      if (form === "other" || (form === "rounds" && point.score === 0)) return [];
      const { assignmentId, activity, company } = play;
      return {
        assignmentId,
        activity: activity as ActivityKey,
        company: company as Company,
        ...point,
      };
    }),
  );

type EvidencePoint = ReturnType<typeof evidencePoints>[number];

/** A series for each level of each assignment. */
const seriesOf = (points: readonly EvidencePoint[], back: number) =>
  groupBy(points, ({ assignmentId, activity, level }) => ({ assignmentId, activity, level })).map(
    ({ key, items: all }) => {
      const { items, period } = periodOf(all, back, BY_START);
      return { ...key, period, points: withChanges(items) };
    },
  );

/** Play whose company is unknown is on neither side. */
const SIDES: Record<Company, "supervised" | "home" | null> = {
  clinician: "supervised",
  supporter: "home",
  nobody: "home",
  unknown: null,
};

const isMeasured = (point: EvidencePoint) =>
  point.round
    ? point.activeMs >= SHORTEST_RATED_MS && point.unfit !== "arrow_keys"
    : !isErrorless(point);

const sideOf = (points: readonly EvidencePoint[]) => ({
  playSessions: points.length,
  activeMs: sumOf(points, ({ activeMs }) => activeMs),
  ...figureOf(points),
});

/** Home against supervised play, wherever there is both under the very same conditions. */
function homeAgainstSupervised(points: readonly EvidencePoint[]) {
  const on = (side: (typeof SIDES)[Company], among: readonly EvidencePoint[]) =>
    among.filter(({ company }) => SIDES[company] === side);
  const count = (side: (typeof SIDES)[Company]) =>
    new Set(on(side, points).map(({ playSessionId }) => playSessionId)).size;
  return {
    playSessions: { home: count("home"), supervised: count("supervised"), unknown: count(null) },
    pairs: groupBy(points.filter(isMeasured), ({ assignmentId, assessment, condition }) => ({
      assignmentId,
      assessment,
      condition,
    })).flatMap(({ items }) => {
      const [home, supervised] = [on("home", items), on("supervised", items)];
      const [like] = supervised;
      if (!like || home.length === 0) return [];
      const pilot = [...home, ...supervised].some((point) => point.pilot);
      return { like, pilot, home: sideOf(home), supervised: sideOf(supervised) };
    }),
  };
}

/** A learner's evidence, from summaries alone. */
export const readEvidence = (actor: StaffActor, { learnerId, ...scope }: EvidenceInput) =>
  readRecord(actor, { learnerId }, "evidence.read", async (tx, learner) => {
    const { from, to, assignmentId, back = 0 } = scope;
    const { timeZone } = learner;
    const assignments = await tx.assignment.findMany({
      where: { learnerId, OR: [{ removedAt: null }, { playSessions: { some: {} } }] },
      orderBy: { position: "asc" },
    });
    const chosen = assignments.filter(({ id }) => id === (assignmentId ?? id));
    if (assignmentId && chosen.length === 0) throw notFound("Assignment");
    const rows = await tx.playSession.findMany({
      where: { learnerId, assignmentId: { not: null } },
      select: FIGURE_COLUMNS,
      orderBy: IN_START_ORDER,
    });
    const { all: releases, find } = await currentReleases(tx, actor);

    const isWithin = (day: string) => day >= (from ?? day) && day <= (to ?? day);
    const isChosen = (play: { assignmentId: string | null }) =>
      !assignmentId || play.assignmentId === assignmentId;
    const played = rows.filter(
      (row) => isChosen(row) && isWithin(calendarDay(row.startedAt, timeZone)),
    );
    const counted = played.filter(isCounted);
    const observed = observeAll(rows, timeZone).filter(
      (play) => play.counted && isWithin(play.day),
    );
    const points = evidencePoints(observed.filter(isChosen));

    const isRightToLeft = (language: string) => directionOf(find("locale", language)) === "rtl";
    const panels = [...OUTCOMES].map(([activity, { evidence }]) => {
      const play = observed.filter((one) => one.activity === activity);
      const assigned = chosen
        .filter((one) => one.activity === activity && one.removedAt === null)
        .map(({ settings }) => settings);
      const scope = { assigned, play, chosen: play.filter(isChosen), isRightToLeft };
      return [activity, evidence?.(scope)] as const;
    });

    const now = backendOf(actor).now();
    return {
      today: calendarDay(now, timeZone),
      assignments: assignments.map(({ id, activity, settings, removedAt }) => ({
        id,
        activity: activity as ActivityKey,
        settings: fromJson<object>(settings),
        removed: removedAt !== null,
      })),
      labels: conceptLabels(releases),
      playSessions: {
        counted: counted.length,
        notCounted: played.length - counted.length,
        pilot: counted.filter(({ pilot }) => pilot).length,
        dateUncertain: counted.filter(({ dateUncertain }) => dateUncertain).length,
        withGaps: counted.filter(({ missingEvents }) => missingEvents > 0).length,
      },
      series: seriesOf(points, back),
      company: homeAgainstSupervised(points),
      calendar: programCalendar(chosen, rows, { from, to, learner, now }),
      /** By activity, what its own panels show. */
      panels: Object.fromEntries(panels),
    };
  });
