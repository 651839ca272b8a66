import type { Transaction } from "@playpath/db";
import type { ActivityKey } from "@playpath/game-core/schemas";
import { backendOf, type StaffActor } from "../auth/actor";
import { contractOf } from "../base/activities";
import { asJson } from "../base/stored-json";
import type { approvePlan } from "./plans";

/** Puts an approved plan at the end of the learner's program. */
export async function appendAssignment(
  tx: Transaction,
  actor: StaffActor,
  learnerId: string,
  activity: ActivityKey,
  columns: Awaited<ReturnType<typeof approvePlan>> & { templateItemId?: string },
): Promise<string> {
  const { id } = await tx.assignment.create({
    data: {
      ...columns,
      learnerId,
      activity,
      position: await tx.assignment.count({ where: { learnerId } }),
      progress: asJson(contractOf({ activity }).rules.initialProgress),
      createdAt: backendOf(actor).now(),
    },
  });
  return id;
}
