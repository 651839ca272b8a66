import type { Assignment, Goal, Learner, Prisma, Transaction } from "@playpath/db";
import { calendarDay, isSameJson } from "@playpath/game-core";
import { backendOf, type StaffActor } from "../../auth/actor";
import type { AuditRecord } from "../../auth/audit";
import { changeRecord } from "../../auth/learner-scope";
import { conflict, invalid, notFound } from "../../base/refusal";
import { activityKeyOf, asJson, contractOf, fromJson } from "../../base/rows";
import { type GoalDefinition, isShare, measuresFor } from "./definition";
import { deriveProgress, OPEN, RULES_VERSION } from "./derive";
import type { GoalEditInput, GoalInput, PhaseInput, SeenGoal } from "./inputs";
import { goalsOf } from "./read";
import { definitionOf, termsAt } from "./record";

function checkTarget(goal: GoalDefinition): void {
  if (isShare(goal) && goal.criterion.target > 1) {
    throw invalid("The target cannot be above 100%.");
  }
}

function checkDate(targetDate: string, actor: StaffActor, { timeZone }: Learner): void {
  if (targetDate < calendarDay(backendOf(actor).now(), timeZone)) {
    throw invalid("The target date has already passed.");
  }
}

async function checkNoneOpen(tx: Transaction, { id: assignmentId }: Assignment): Promise<void> {
  if ((await tx.goal.count({ where: { ...OPEN, assignmentId } })) > 0) {
    throw conflict("This assignment already has an open goal. Close that one first.");
  }
}

/** The goal begins in baseline, so the learner's next play is an assessment. */
export const setGoal = (actor: StaffActor, input: GoalInput) =>
  changeRecord(actor, { assignmentId: input.assignmentId }, "goal.set", async (tx, learner) => {
    const { assignmentId, measure, criterion, targetDate } = input;
    const assignment = await tx.assignment.findUniqueOrThrow({ where: { id: assignmentId } });
    const settings = fromJson<object>(assignment.settings);
    if (!measuresFor({ activity: activityKeyOf(assignment), settings }).includes(measure)) {
      throw invalid("This game does not give that measure.");
    }
    const top = contractOf(assignment).rules.topLevel(settings) ?? 1;
    if (criterion.level > top) throw invalid(`Choose a level from 1 to ${top}.`);
    checkTarget(input);
    checkDate(targetDate, actor, learner);
    await checkNoneOpen(tx, assignment);
    const createdAt = backendOf(actor).now();
    const { id, revision } = await tx.goal.create({
      data: {
        assignmentId,
        measure,
        criterion,
        targetDate,
        createdAt,
        rulesVersion: RULES_VERSION,
      },
    });
    return { assignmentId, goalId: id, revision };
  });

type Decide = (
  goal: Goal & { assignment: Assignment },
  tx: Transaction,
  learner: Learner,
) => Promise<Prisma.GoalUpdateInput>;

/** Every change makes a new revision, and is refused unless the clinician saw the one before. */
function change(actor: StaffActor, seen: SeenGoal, action: AuditRecord["action"], decide: Decide) {
  const { assignmentId, goalId } = seen;
  return changeRecord(actor, { assignmentId }, action, async (tx, learner): Promise<SeenGoal> => {
    const where = { id: goalId, assignmentId };
    const goal = await tx.goal.findUnique({ where, include: { assignment: true } });
    if (!goal) throw notFound("Goal");
    if (goal.revision !== seen.revision) {
      throw conflict("A colleague has just changed this goal. Look at it again.");
    }
    if (goal.closedAt && action !== "goal.reopened") {
      throw conflict("This goal is closed.");
    }
    const revision = goal.revision + 1;
    await tx.goal.update({ where, data: { ...(await decide(goal, tx, learner)), revision } });
    await deriveProgress(tx, goal.assignment, learner);
    return { assignmentId, goalId, revision };
  });
}

/** The new terms apply from now on. Earlier play stays judged by those of its own time. */
export const editGoal = (actor: StaffActor, input: GoalEditInput) =>
  change(actor, input, "goal.edited", async (goal, _tx, learner) => {
    const { measure, criterion: before } = definitionOf(goal);
    const criterion = { ...input.criterion, level: before.level };
    checkTarget({ measure, criterion });
    if (input.targetDate !== goal.targetDate) checkDate(input.targetDate, actor, learner);
    const terms = { criterion, targetDate: input.targetDate };
    const until = backendOf(actor).now().getTime();
    const { earlier, ...replaced } = termsAt(goal, until);
    if (isSameJson(terms, replaced)) return {};
    const earlierTerms = asJson([...earlier, { ...replaced, until }]);
    return { ...terms, criterion: asJson(criterion), earlierTerms };
  });

const decision = (
  actor: StaffActor,
  { revision }: Goal,
  word: Pick<Prisma.GoalDecisionUncheckedCreateInput, "phase" | "hold" | "reason">,
) => ({
  decisions: {
    create: { ...word, revision, staffId: actor.id, decidedAt: backendOf(actor).now() },
  },
});

/** Overrules the rules. A new phase gathers its evidence afresh. */
export const choosePhase = (actor: StaffActor, { phase, hold, reason, ...seen }: PhaseInput) =>
  change(actor, seen, "goal.phase_chosen", async (goal) =>
    decision(actor, goal, { phase, hold, reason }),
  );

export const confirmMastery = (actor: StaffActor, seen: SeenGoal) =>
  change(actor, seen, "goal.confirmed", async (goal, tx, learner) => {
    const goals = await goalsOf(tx, learner, { now: backendOf(actor).now() });
    if (!goals.find(({ id }) => id === goal.id)?.canConfirm) {
      throw conflict("The latest play does not meet this goal's criterion.");
    }
    return decision(actor, goal, { phase: null, hold: false, reason: "" });
  });

/** A closed goal keeps its history, and no longer steers play. */
export const closeGoal = (actor: StaffActor, seen: SeenGoal, closed: boolean) =>
  change(actor, seen, closed ? "goal.closed" : "goal.reopened", async (goal, tx) => {
    if (!closed) await checkNoneOpen(tx, goal.assignment);
    return { closedAt: closed ? backendOf(actor).now() : null };
  });
