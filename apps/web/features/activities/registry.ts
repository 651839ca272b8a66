import type { ActivityKey } from "@playpath/game-core/schemas";
import { ConceptEditor } from "@/features/concepts/assign/concept-editor";
import { ConceptThumbnail, useConceptDescription } from "@/features/concepts/assign/description";
import { SkippedTargets } from "@/features/concepts/assign/skipped-targets";
import { ConceptLiveCard, ConceptLiveStatus } from "@/features/concepts/live/controls";
import { ConceptResults } from "@/features/concepts/results/concept-results";
import { ConceptPlaySession } from "@/features/concepts/trials/concept-play-session";
import { SetThumbnail, useSetDescription } from "@/features/set/assign/description";
import { SetEditor } from "@/features/set/assign/set-editor";
import { SetPlaySession } from "@/features/set/claims/set-play-session";
import { SetLiveCard, SetLiveStatus } from "@/features/set/live/controls";
import { SetResults } from "@/features/set/results/set-results";
import { useWalkDescription, WalkThumbnail } from "@/features/space-walking/assign/description";
import { WalkEditor } from "@/features/space-walking/assign/walk-editor";
import { WalkLiveStatus } from "@/features/space-walking/live/status";
import { WalkResults } from "@/features/space-walking/results/walk-results";
import { WalkPlaySession } from "@/features/space-walking/round/walk-play-session";
import type { StaffActivity } from "./staff-activity";

export const ACTIVITIES: Record<ActivityKey, StaffActivity> = {
  concepts: {
    useDescription: useConceptDescription,
    Thumbnail: ConceptThumbnail,
    Skipped: SkippedTargets,
    Editor: ConceptEditor,
    Results: ConceptResults,
    PlaySessionView: ConceptPlaySession,
    LiveStatus: ConceptLiveStatus,
    LiveCard: ConceptLiveCard,
  },
  space_walking: {
    useDescription: useWalkDescription,
    Thumbnail: WalkThumbnail,
    Editor: WalkEditor,
    Results: WalkResults,
    PlaySessionView: WalkPlaySession,
    LiveStatus: WalkLiveStatus,
  },
  set: {
    useDescription: useSetDescription,
    Thumbnail: SetThumbnail,
    Editor: SetEditor,
    Results: SetResults,
    PlaySessionView: SetPlaySession,
    LiveStatus: SetLiveStatus,
    LiveCard: SetLiveCard,
  },
};
