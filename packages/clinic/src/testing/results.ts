import type { ActivityKey } from "@playpath/game-core/schemas";
import type { StaffActor } from "../auth/actor";
import { readResults } from "../outcomes/results/results";

/** The results of a learner's first assignment of an activity. */
export async function firstResults(
  clinician: StaffActor,
  learnerId: string,
  activity: ActivityKey,
  back = 0,
) {
  const [results] = await readResults(clinician, { learnerId, activity, back });
  return results?.assignments[0];
}
