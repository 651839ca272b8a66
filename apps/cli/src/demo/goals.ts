import { readProgram, type StaffActor, setGoal } from "@playpath/clinic";
import { defaultCriterion, measuresFor } from "@playpath/clinic/inputs";
import { guaranteed } from "@playpath/game-core";
import { DAY_MS } from "./history";
import type { SampleLearner } from "./sample-clinic";

const DAYS_LEFT = 49;

/** Before any play, so that the history begins with its baseline. */
export async function setSampleGoal(
  clinician: StaffActor,
  learnerId: string,
  sample: SampleLearner,
) {
  if (!sample.goal) return;
  const program = await readProgram(clinician, learnerId);
  const assignment = guaranteed(program[sample.goal.game], "the goal's game");
  const measure = guaranteed(measuresFor(assignment)[0], "a measure");
  await setGoal(clinician, {
    assignmentId: assignment.id,
    measure,
    criterion: {
      ...defaultCriterion(measure, assignment.settings, null),
      ...sample.goal.criterion,
    },
    targetDate: new Date(Date.now() + DAYS_LEFT * DAY_MS).toISOString().slice(0, 10),
  });
}
