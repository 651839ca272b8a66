import type { PlaySession } from "@playpath/db";
import type { ReleaseRef } from "@playpath/game-core";
import type { ConceptSettings, ConceptSummary } from "@playpath/game-core/concepts";
import { fromJson } from "../../stored-json";

/** A concept play session's stored figures. */
export interface Sitting {
  /** What a chart needs to place, mark and link to it. */
  readonly mark: { playSessionId: string; startedAt: string; pilot: boolean };
  readonly assignmentId: string;
  readonly counted: boolean;
  readonly settings: ConceptSettings;
  readonly manifest: readonly ReleaseRef[];
  readonly summary: ConceptSummary;
}

export const sittingOf = (play: PlaySession): Sitting => ({
  mark: { playSessionId: play.id, startedAt: play.startedAt.toISOString(), pilot: play.pilot },
  assignmentId: play.assignmentId,
  counted: !play.justTrying && play.excludedAt === null,
  settings: fromJson(play.settings),
  manifest: fromJson(play.manifest),
  summary: fromJson(play.summary),
});
