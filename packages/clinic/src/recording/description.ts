import type { PlaySession } from "@playpath/db";
import type { Company, StopReason, Summary } from "@playpath/game-core";
import { activityKeyOf } from "../programs/activities";
import { fromJson } from "../stored-json";

/** Null while the ending has not arrived. */
export const stopReasonOf = (play: PlaySession) => play.stopReason as StopReason | null;

export const describePlaySession = (play: PlaySession) => ({
  id: play.id,
  learnerId: play.learnerId,
  assignmentId: play.assignmentId,
  activity: activityKeyOf(play),
  settings: fromJson<object>(play.settings),
  startedAt: play.startedAt.toISOString(),
  stopReason: stopReasonOf(play),
  trials: fromJson<Summary>(play.summary).trials,
  missingEvents: play.missingEvents,
  company: play.company as Company,
  justTrying: play.justTrying,
  pilot: play.pilot,
  exclusionReason: play.exclusionReason,
});
