import type { ActivityKey } from "@playpath/game-core/schemas";
import { ConceptEditor } from "@/activities/concepts/assign/concept-editor";
import { ConceptThumbnail, useConceptDescription } from "@/activities/concepts/assign/description";
import { SkippedTargets } from "@/activities/concepts/assign/skipped-targets";
import { ConceptLiveCard, ConceptLiveStatus } from "@/activities/concepts/live/controls";
import { ConceptResults } from "@/activities/concepts/results/concept-results";
import { ConceptPlaySession } from "@/activities/concepts/trials/concept-play-session";
import { SetThumbnail, useSetDescription } from "@/activities/set/assign/description";
import { SetEditor } from "@/activities/set/assign/set-editor";
import { SetPlaySession } from "@/activities/set/claims/set-play-session";
import { SetLiveCard, SetLiveStatus } from "@/activities/set/live/controls";
import { SetResults } from "@/activities/set/results/set-results";
import { useWalkDescription, WalkThumbnail } from "@/activities/space-walking/assign/description";
import { WalkEditor } from "@/activities/space-walking/assign/walk-editor";
import { WalkLiveStatus } from "@/activities/space-walking/live/status";
import { WalkResults } from "@/activities/space-walking/results/walk-results";
import { WalkPlaySession } from "@/activities/space-walking/round/walk-play-session";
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
