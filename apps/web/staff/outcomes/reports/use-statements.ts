import { isolate } from "@playpath/game-core";
import { useTranslations } from "next-intl";
import { timeZoneLabel } from "@/shared/forms/time-zone-field";
import { those } from "@/shared/outcomes/wording";
import { useGoalWording } from "../goals/use-goal-wording";
import {
  type Attendance,
  type Report,
  type Reported,
  type ReportedGoal,
  seriesOf,
  wholePlayIn,
} from "./figures";
import { useNames } from "./use-names";

/** The sentences that the clinical report and the visit note share. None interprets a figure. */
export function useStatements(report: Report) {
  const t = useTranslations("reports");
  const all = useTranslations();
  const names = useNames(report);
  const accuracy = report.activities.flatMap((one) => seriesOf(one, "accuracy"));
  const { pilot, playSessions } = report.attendance;

  function attendance({ present, ...counts }: Attendance): string[] {
    if (counts.playSessions === 0) return [t("attendance.none")];
    const list = present.map((one) => t("attendance.company", one)).join(", ");
    return those(
      t("attendance.played", counts),
      t("attendance.present", { list }),
      counts.incomplete > 0 && t("attendance.incomplete", { count: counts.incomplete }),
    );
  }

  function dose({ doses, removed }: Reported): string[] {
    const inForce = doses.map(({ since, paused, timesPerDay: times, daysPerWeek: days }) =>
      t(since ? "attendance.doseFrom" : "attendance.dose", {
        dose: all("programs.dose", { times, days }).toLowerCase(),
        paused: `${paused}`,
        day: since ? names.day(since) : "",
      }),
    );
    return those(...inForce, removed && t("attendance.removed"));
  }

  /** Where the conditions moved within the latest play session, no one row gives all of it. */
  function latestWhole(of: Reported): string[] {
    const latest = wholePlayIn(of).at(-1);
    const parts = seriesOf(of, "accuracy").filter(
      ({ points }) => points.at(-1)?.playSessionId === latest?.playSessionId,
    );
    if (!latest || parts.length < 2) return [];
    return [
      t("accuracy.whole", {
        day: names.day(latest.startedAt),
        independent: names.outOf(latest.score, latest.trials),
        share: names.percent(latest.value),
        chance: names.percent(latest.chance),
        levels: names.levels(of.activity, latest),
      }),
    ];
  }

  const { excluded, justTrying } = report.leftOut;
  return {
    attendance,
    dose,
    latestWhole,
    /** Results that have no accuracy series or rounds. */
    otherResults: (of: Reported) =>
      names.wordings[of.activity].statements?.(seriesOf(of, "other"), names.day) ?? [],
    provenance: those(
      report.simulated && t("simulated"),
      pilot > 0 && t("pilot", { count: pilot, total: playSessions }),
      report.uncertainStarts.length > 0 &&
        t("dateUncertain", { count: report.uncertainStarts.length }),
    ),
    incidents: report.incidents.map(({ startedAt, what, counted }) =>
      t("incident", { day: names.day(startedAt), what, counted: `${counted}` }),
    ),
    leftOut: those(
      ...excluded.map(({ startedAt, reason }) =>
        t("leftOut.excluded", { day: names.day(startedAt), reason: isolate(reason) }),
      ),
      justTrying > 0 && t("leftOut.justTrying", { count: justTrying }),
    ),
    /** What a reader would get wrong without being told. */
    cautions: names.cautions.flatMap(({ clinical }) => clinical),
    method: those(
      accuracy.length > 0 && t("caveats.independent"),
      t("caveats.conditions"),
      t("caveats.zone", { timeZone: timeZoneLabel(report.learner.timeZone) }),
      t("caveats.judgement"),
    ),
  };
}

/** A goal in the words of its own card. */
export function useGoalStatements(report: Report) {
  const t = useTranslations("reports.goals");
  const words = useGoalWording();
  const names = useNames(report);

  return (goal: ReportedGoal) => {
    const { closedAt, endedAt, reworked } = goal;
    const latest = goal.points.findLast(({ shortfall }) => shortfall !== "other_targets");
    const flags = [...goal.flags, ...(goal.overdue ? (["overdue"] as const) : [])];
    return {
      aim: t("aim", { statement: words.statement(goal), date: names.date(goal.targetDate) }),
      standing: [
        t("standing", { phase: words.phase(goal), standing: words.standing(goal) }),
        ...(endedAt
          ? [t(endedAt === closedAt ? "closed" : "removed", { day: names.day(endedAt) })]
          : []),
        ...flags.map((flag) => `${words.flag(flag)}.`),
      ].join(" "),
      latest: latest
        ? [t("latest", { day: names.day(latest.startedAt), figure: words.point(goal, latest) })]
        : [],
      changes: [
        ...goal.changes.map((change) => ({
          at: change.at,
          text: t("change", {
            day: names.day(change.at),
            phase: words.phase({ phase: change.to }),
            reason: isolate(words.reason(change)),
          }),
        })),
        ...goal.earlier.map(({ until, criterion, targetDate }) => ({
          at: until,
          text: t("edited", {
            day: names.day(until),
            statement: words.statement({ ...goal, criterion }),
            date: names.date(targetDate),
          }),
        })),
        ...(reworked ? [reworked] : []).map((rework) => ({
          at: rework.at,
          text: t("reworked", { day: names.day(rework.at), rework: words.rework(rework) }),
        })),
      ].sort((a, b) => a.at.localeCompare(b.at)),
      effect: t("effect", { effect: words.effect(goal) }),
    };
  };
}
