import type { ConceptSettings, ConceptSummary } from "@playpath/game-core/language";
import { fromJson } from "../../../base/stored-json";
import { type FiguredPlay, isCounted, markOf } from "../../../play/counted";

/** A concept play session's stored figures. */
export interface Sitting {
  readonly mark: ReturnType<typeof markOf>;
  readonly assignmentId: string | null;
  readonly counted: boolean;
  readonly settings: ConceptSettings;
  readonly summary: ConceptSummary;
}

export const sittingOf = (play: FiguredPlay): Sitting => ({
  mark: markOf(play),
  assignmentId: play.assignmentId,
  counted: isCounted(play),
  settings: fromJson(play.settings),
  summary: fromJson(play.summary),
});
