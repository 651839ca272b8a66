import type { ActivityKey } from "@playpath/game-core/schemas";
import { ConceptEditor } from "@/features/concepts/assign/concept-editor";
import { ConceptThumbnail, useConceptDescription } from "@/features/concepts/assign/description";
import { SkippedTargets } from "@/features/concepts/assign/skipped-targets";
import { ConceptResults } from "@/features/concepts/results/concept-results";
import { ConceptPlaySession } from "@/features/concepts/trials/concept-play-session";
import type { StaffActivity } from "./staff-activity";

export const ACTIVITIES: Record<ActivityKey, StaffActivity> = {
  concepts: {
    useDescription: useConceptDescription,
    Thumbnail: ConceptThumbnail,
    Skipped: SkippedTargets,
    Editor: ConceptEditor,
    Results: ConceptResults,
    PlaySessionView: ConceptPlaySession,
  },
};
