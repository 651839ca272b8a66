import { CRITERION_LIMITS, PHASES } from "@playpath/game-core";
import { GOAL_MEASURES, textSchema as text } from "@playpath/game-core/schemas";
import { z } from "zod";
import { within } from "../../base/schemas";

export * from "./definition";

const criterion = z.object({
  target: z.number("Enter a target").positive("Enter a target above zero").max(1000),
  trials: within(CRITERION_LIMITS.trials),
  days: within(CRITERION_LIMITS.days),
  level: within({ min: 1, max: 100 }),
  baselineSessions: within(CRITERION_LIMITS.baselineSessions),
  fieldSize: within(CRITERION_LIMITS.fieldSize),
  exemplars: within(CRITERION_LIMITS.exemplars),
  luckCheck: z.boolean().optional(),
});

const targetDate = z.iso.date("Choose a date");

export const goalInput = z.object({
  assignmentId: z.uuid(),
  measure: z.enum(GOAL_MEASURES),
  criterion,
  targetDate,
});
export type GoalInput = z.infer<typeof goalInput>;

export const seenGoalInput = z.object({
  assignmentId: z.uuid(),
  goalId: z.uuid(),
  /** The revision that the clinician was looking at. */
  revision: z.int(),
});
export type SeenGoal = z.infer<typeof seenGoalInput>;

/** The measure and the level gave the baseline its meaning, so they cannot be edited. */
export const goalEditInput = seenGoalInput.extend({
  criterion: criterion.omit({ level: true }),
  targetDate,
});
export type GoalEditInput = z.infer<typeof goalEditInput>;

export const phaseInput = seenGoalInput.extend({
  phase: z.enum(PHASES),
  hold: z.boolean(),
  reason: text(300).min(1, "Give a reason"),
});
export type PhaseInput = z.infer<typeof phaseInput>;

export const goalClosingInput = seenGoalInput.extend({ closed: z.boolean() });
