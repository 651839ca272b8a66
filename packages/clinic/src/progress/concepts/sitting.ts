import type { PlaySession } from "@playpath/db";
import type { ReleaseRef } from "@playpath/game-core";
import type { ConceptSettings, ConceptSummary } from "@playpath/game-core/concepts";
import { fromJson } from "../../stored-json";
import { isCounted, markOf } from "../counted";

/** A concept play session's stored figures. */
export interface Sitting {
  readonly mark: ReturnType<typeof markOf>;
  readonly assignmentId: string | null;
  readonly counted: boolean;
  readonly settings: ConceptSettings;
  readonly manifest: readonly ReleaseRef[];
  readonly summary: ConceptSummary;
}

export const sittingOf = (play: PlaySession): Sitting => ({
  mark: markOf(play),
  assignmentId: play.assignmentId,
  counted: isCounted(play),
  settings: fromJson(play.settings),
  manifest: fromJson(play.manifest),
  summary: fromJson(play.summary),
});
