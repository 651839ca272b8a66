import type { PlaySession } from "@playpath/db";
import type { Company, Concern, StopReason, Summary } from "@playpath/game-core";
import type { RecordedKey } from "@playpath/game-core/schemas";
import { fromJson } from "../base/stored-json";

export const describePlaySession = (play: Omit<PlaySession, "manifest">) => ({
  id: play.id,
  learnerId: play.learnerId,
  assignmentId: play.assignmentId,
  activity: play.activity as RecordedKey,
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
