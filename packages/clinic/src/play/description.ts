import type { PlaySession } from "@playpath/db";
import type { Company, Concern, StopReason, Summary } from "@playpath/game-core";
import type { ActivityKey } from "@playpath/game-core/schemas";
import type { GROUP_ACTIVITY } from "@playpath/game-core/set/online";
import { fromJson } from "../base/stored-json";

export const describePlaySession = (play: Omit<PlaySession, "manifest">) => ({
  id: play.id,
  learnerId: play.learnerId,
  assignmentId: play.assignmentId,
  activity: play.activity as ActivityKey | typeof GROUP_ACTIVITY,
  settings: fromJson<object>(play.settings),
  startedAt: play.startedAt.toISOString(),
  dateUncertain: play.dateUncertain,
  /** Null while the ending has not arrived. */
  stopReason: play.stopReason as StopReason | null,
  concern: play.concern as Concern | null,
  concernSeenAt: play.concernSeenAt?.toISOString() ?? null,
  reportOnly: fromJson<Summary>(play.summary).reportOnly === true,
  withdrawnReports: fromJson<Summary>(play.summary).reports?.withdrawn ?? 0,
  trials: fromJson<Summary>(play.summary).trials,
  missingEvents: play.missingEvents,
  company: play.company as Company,
  justTrying: play.justTrying,
  pilot: play.pilot,
  exclusionReason: play.exclusionReason,
});
