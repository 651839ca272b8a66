import type { ConceptSettings } from "@playpath/game-core/language";
import { lazyMirror, type StaffActivity } from "@/shared/staff-activity";
import { conceptsShown } from "./assign/choices";
import { ConceptEditor } from "./assign/concept-editor";
import { ConceptThumbnail, useConceptDescription } from "./assign/description";
import { SkippedTargets } from "./assign/skipped-targets";
import { ConceptLiveCard, ConceptLiveStatus } from "./live/controls";
import { ConceptResults } from "./results/concept-results";
import { ConceptPlaySession } from "./trials/concept-play-session";

export const staffConcepts: StaffActivity = {
  useDescription: useConceptDescription,
  Thumbnail: ConceptThumbnail,
  Skipped: SkippedTargets,
  Editor: ConceptEditor,
  conceptsShown: (settings, library) =>
    conceptsShown((settings as ConceptSettings).targets, library),
  Results: ConceptResults,
  PlaySessionView: ConceptPlaySession,
  Mirror: lazyMirror(async () => (await import("@/kits/language/play/screen")).ConceptScreen),
  LiveStatus: ConceptLiveStatus,
  LiveCard: ConceptLiveCard,
};
