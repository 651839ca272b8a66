import type { Learner } from "@playpath/db";
import { calendarDay } from "@playpath/game-core";
import type { ConceptSettings } from "@playpath/game-core/language";
import { isMastered, MEASURES, type Measure } from "../../goals/definition";
import type { GoalView } from "../../goals/read";
import type { ExportOptions } from "../file-format";
import {
  coded,
  counted,
  metaOf,
  ownCode,
  percent,
  perMinute,
  type Resource,
  referenceTo,
} from "./elements";

const TARGETS = {
  word_comprehension: ["Word comprehension: independent accuracy", percent],
  matching: ["Picture matching: independent accuracy", percent],
  communicative_acts: ["Unprompted communicative acts per opportunity", percent],
  steps_per_round: ["Space Walking: complete steps in a round", (steps) => counted(steps, "steps")],
  steps_per_minute: ["Space Walking: steps per minute", perMinute],
  set_accuracy: ["SET: independent accuracy", percent],
  sets_per_minute: ["SET: sets per minute", perMinute],
} satisfies Record<Measure, [string, typeof percent]>;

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
  const { targets } = settings as Partial<ConceptSettings>;
  const terms = [
    `days of play in a row: ${criterion.days}`,
    `trials or rounds a day: ${criterion.trials}`,
    `lowest level: ${criterion.level}`,
    MEASURES[measure].cards && `cards: ${criterion.fieldSize}; exemplars: ${criterion.exemplars}`,
    targets && `concepts: ${targets.join(", ")}`,
  ];
  return terms.filter(Boolean).join("; ");
}

/** Holds nothing that a clinician typed, such as the reason for overruling a phase. */
export function goalResource(goal: GoalView, learner: Learner, options: ExportOptions): Resource {
  const [name, quantityOf] = TARGETS[goal.measure];
  const target = quantityOf(goal.criterion.target);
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
