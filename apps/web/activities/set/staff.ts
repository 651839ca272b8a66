import { Shapes } from "lucide-react";
import { lazyMirror, type StaffActivity } from "@/shared/staff-activity";
import { SetThumbnail, useSetDescription } from "./assign/description";
import { SetEditor } from "./assign/set-editor";
import { AttributesPanel } from "./attributes-panel";
import { useClaimFacts } from "./facts";
import { SetLiveCard, SetLiveStatus } from "./live/controls";
import { SetPlaySession } from "./results/set-play-session";
import { SetResults } from "./results/set-results";
import { useSetWording } from "./wording";

export const staffSet: StaffActivity = {
  useDescription: useSetDescription,
  icon: Shapes,
  Thumbnail: SetThumbnail,
  Editor: SetEditor,
  Results: SetResults,
  useFacts: useClaimFacts,
  useWording: useSetWording,
  EvidencePanels: AttributesPanel,
  PlaySessionView: SetPlaySession,
  Mirror: lazyMirror(async () => (await import("./live/mirror")).SetMirror),
  LiveStatus: SetLiveStatus,
  LiveCard: SetLiveCard,
};
