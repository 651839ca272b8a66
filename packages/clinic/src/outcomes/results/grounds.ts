import type { Assignment, Goal, LevelChoice, Transaction } from "@playpath/db";
import { outcomesOf } from "@playpath/game-core/schemas";
import { columnsOf } from "../../base/sql";
import { FIGURE_COLUMNS, type FiguredPlay, IN_START_ORDER } from "../../play/counted";
import { isProbe } from "../../play/observations";

export type Assigned = Pick<Assignment, "id" | "learnerId" | "activity" | "settings" | "progress">;

export type OpenGoal = Goal & { readonly assignment: Pick<Assignment, "settings"> };

type WithTextDates<Row> = {
  [Column in keyof Row]: Date extends Row[Column]
    ? string | Exclude<Row[Column], Date>
    : Row[Column];
};

interface Found {
  readonly play: WithTextDates<FiguredPlay>[];
  readonly choices: Pick<LevelChoice, "revision" | "level">[];
  readonly goals: WithTextDates<OpenGoal>[];
}

const FIGURES = columnsOf(FIGURE_COLUMNS);
const START_ORDER = columnsOf(Object.assign({}, ...IN_START_ORDER));

/**
 * All that an assignment's level and goals follow from, with the play in start order. It is one
 * statement, since every trial's upload reads it.
 */
export async function readGrounds(
  tx: Transaction,
  { id, learnerId, activity, settings }: Assigned,
) {
  // A probe bears on the goals of every game.
  const probes = isProbe({ activity, settings });
  const games = outcomesOf({ activity }).probes ?? [];
  const [{ play, choices, goals }] = await tx.$queryRaw<[Found]>`
    SELECT
      (SELECT coalesce(json_agg(play), '[]') FROM (
        SELECT ${FIGURES} FROM "PlaySession"
        WHERE "learnerId" = ${learnerId}::uuid AND activity = ${activity}
          AND (${probes} OR "assignmentId" = ${id}::uuid OR settings ->> 'template' = ANY(${games}::text[]))
        ORDER BY ${START_ORDER}) play) AS play,
      (SELECT coalesce(json_agg(choice), '[]') FROM (
        SELECT revision, level FROM "LevelChoice" WHERE "assignmentId" = ${id}::uuid) choice) AS choices,
      (SELECT coalesce(json_agg(goal), '[]') FROM (
        SELECT "Goal".*, json_build_object('settings', owner.settings) AS assignment
        FROM "Goal" JOIN "Assignment" owner ON owner.id = "assignmentId"
        WHERE owner."learnerId" = ${learnerId}::uuid AND owner.activity = ${activity}
          AND (${probes} OR owner.id = ${id}::uuid) AND "closedAt" IS NULL) goal) AS goals`;
  return {
    play: play.map(
      (one): FiguredPlay => ({
        ...one,
        startedAt: new Date(one.startedAt),
        concernSeenAt: one.concernSeenAt === null ? null : new Date(one.concernSeenAt),
        excludedAt: one.excludedAt === null ? null : new Date(one.excludedAt),
      }),
    ),
    choices,
    goals: goals.map(
      (goal): OpenGoal => ({ ...goal, createdAt: new Date(goal.createdAt), closedAt: null }),
    ),
  };
}
