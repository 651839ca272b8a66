import type { PlaySession } from "@playpath/db";
import type { Company, Concern, StopReason, Summary } from "@playpath/game-core";
import { activityKeyOf } from "../programs/activities";
import { fromJson } from "../stored-json";

export const describePlaySession = (play: PlaySession) => ({
  id: play.id,
  learnerId: play.learnerId,
  assignmentId: play.assignmentId,
  activity: activityKeyOf(play),
  settings: fromJson<object>(play.settings),
  startedAt: play.startedAt.toISOString(),
  /** Null while the ending has not arrived. */
  stopReason: play.stopReason as StopReason | null,
  concern: play.concern as Concern | null,
  concernSeenAt: play.concernSeenAt?.toISOString() ?? null,
  trials: fromJson<Summary>(play.summary).trials,
  missingEvents: play.missingEvents,
  company: play.company as Company,
  justTrying: play.justTrying,
  pilot: play.pilot,
  exclusionReason: play.exclusionReason,
});
