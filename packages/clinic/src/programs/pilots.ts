import type { Assignment, Learner, Transaction } from "@playpath/db";
import { backendOf, type StaffActor } from "../auth/actor";
import { changeRecord } from "../auth/learner-scope";
import { contractOf } from "../base/activities";
import { refuseIfStopped } from "../content/pilot";
import { contentFor } from "./loading";

/** Gives whether the assignment is a pilot that the clinic allows. */
export async function refuseForbiddenPilot(
  tx: Transaction,
  actor: StaffActor,
  learner: Learner,
  assignment: Assignment,
): Promise<boolean> {
  const { load, judgePilot } = await contentFor(tx, actor, learner);
  const contract = contractOf(assignment);
  const releases = load(contract, assignment.settings).releases ?? [];
  const ruling = judgePilot({ contract, releases }, backendOf(actor).now());
  refuseIfStopped(ruling);
  return ruling.pilot;
}

/** Lets an assignment that has become a pilot be played again. */
export const acknowledgePilot = (actor: StaffActor, id: string) =>
  changeRecord(
    actor,
    { assignmentId: id },
    "assignment.pilot_acknowledged",
    async (tx, learner) => {
      const assignment = await tx.assignment.findUniqueOrThrow({ where: { id } });
      if (!(await refuseForbiddenPilot(tx, actor, learner, assignment))) return;
      const pilotAcknowledgedAt = backendOf(actor).now();
      await tx.assignment.update({ where: { id }, data: { pilotAcknowledgedAt } });
    },
  );
