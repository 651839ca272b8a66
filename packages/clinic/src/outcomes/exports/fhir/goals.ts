import type { Learner } from "@playpath/db";
import { calendarDay, subjectOf } from "@playpath/game-core";
import { goalRulesOf, measureOf } from "@playpath/game-core/schemas";
import { isMastered, isWithCards } from "../../goals/definition";
import type { GoalView } from "../../goals/read";
import type { ExportOptions } from "../file-format";
import { coded, metaOf, ownCode, quantityOf, type Resource, referenceTo } from "./elements";

const achievement = (code: string, display: string) =>
  coded("http://terminology.hl7.org/CodeSystem/goal-achievement", code, display);

function achievementOf({ phase, flags, endedAt }: GoalView) {
  if (flags.includes("regressing")) return achievement("worsening", "Worsening");
  if (flags.includes("maintained")) return achievement("sustaining", "Sustaining");
  if (isMastered(phase)) return achievement("achieved", "Achieved");
  return endedAt
    ? achievement("not-achieved", "Not Achieved")
    : achievement("in-progress", "In Progress");
}

function lifecycleOf({ endedAt, phase }: GoalView) {
  if (!endedAt) return "active";
  return isMastered(phase) ? "completed" : "cancelled";
}

function criterionOf({ measure, criterion, settings }: GoalView): string {
  const { targets } = subjectOf(settings);
  const terms = [
    `days of play in a row: ${criterion.days}`,
    `trials or rounds a day: ${criterion.trials}`,
    `lowest level: ${criterion.level}`,
    isWithCards({ measure }) && `cards: ${criterion.fieldSize}; exemplars: ${criterion.exemplars}`,
    targets && `concepts: ${targets.join(", ")}`,
  ];
  return terms.filter(Boolean).join("; ");
}

/** Holds nothing that a clinician typed, such as the reason for overruling a phase. */
export function goalResource(goal: GoalView, learner: Learner, options: ExportOptions): Resource {
  const { name } = goalRulesOf(goal);
  const target = quantityOf({ value: goal.criterion.target, unit: measureOf(goal).unit });
  const dayOf = (instant: string) => calendarDay(instant, learner.timeZone);
  return {
    resourceType: "Goal",
    id: goal.id,
    meta: metaOf({ ...options, pilot: goal.points.some(({ pilot }) => pilot) }),
    lifecycleStatus: lifecycleOf(goal),
    achievementStatus: achievementOf(goal),
    description: {
      text: `${name}, at least ${target.value} ${target.unit} (${criterionOf(goal)})`,
    },
    subject: referenceTo(learner.id),
    startDate: dayOf(goal.createdAt),
    target: [
      {
        measure: ownCode(`goal-${goal.measure.replaceAll("_", "-")}`, name),
        detailQuantity: { ...target, comparator: ">=" },
        dueDate: goal.targetDate,
      },
    ],
    statusDate: dayOf(goal.endedAt ?? goal.changes.at(-1)?.at ?? goal.createdAt),
    note: [{ text: `Phase: ${goal.phase}` }],
  };
}
