import type { ConceptSettings } from "@playpath/game-core/language";
import { Images } from "lucide-react";
import { lazyMirror, type StaffActivity } from "@/shared/staff-activity";
import { ConceptEditor } from "./assign/concept-editor";
import { ConceptThumbnail, SkippedTargets, useConceptDescription } from "./assign/description";
import { conceptsShown } from "./assign/pickers";
import { MasteryPanel } from "./evidence/mastery-panel";
import { ConceptPanels } from "./evidence/panels";
import { ConceptLiveCard, ConceptLiveStatus } from "./live/controls";
import { ConceptResults } from "./results/concept-results";
import { ConceptPlaySession } from "./trials/concept-play-session";
import { useConceptWording, useTrialFacts } from "./wording";

export const staffConcepts: StaffActivity = {
  useDescription: useConceptDescription,
  icon: Images,
  Thumbnail: ConceptThumbnail,
  Skipped: SkippedTargets,
  Editor: ConceptEditor,
  conceptsShown: (settings, library) =>
    conceptsShown((settings as ConceptSettings).targets, library),
  Results: ConceptResults,
  useFacts: useTrialFacts,
  useWording: useConceptWording,
  EvidenceLead: MasteryPanel,
  EvidencePanels: ConceptPanels,
  PlaySessionView: ConceptPlaySession,
  Mirror: lazyMirror(async () => (await import("@/kits/language/screen")).ConceptScreen),
  LiveStatus: ConceptLiveStatus,
  LiveCard: ConceptLiveCard,
};
