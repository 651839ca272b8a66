import { isolate } from "@playpath/game-core";
import { useTranslations } from "next-intl";
import { useGoalWording } from "../goals/use-goal-wording";
import type { Report, ReportedGoal } from "./figures";
import { useNames } from "./use-names";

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
