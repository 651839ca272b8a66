import { Footprints } from "lucide-react";
import { lazyMirror, type StaffActivity } from "@/shared/staff-activity";
import { useWalkDescription, WalkThumbnail } from "./assign/description";
import { WalkEditor } from "./assign/walk-editor";
import { WalkLiveStatus } from "./live/status";
import { WalkResults } from "./results/walk-results";
import { WalkPlaySession } from "./round/walk-play-session";
import { useWalkOutcomeWording } from "./wording";

export const staffSpaceWalking: StaffActivity = {
  useDescription: useWalkDescription,
  icon: Footprints,
  Thumbnail: WalkThumbnail,
  Editor: WalkEditor,
  Results: WalkResults,
  useWording: useWalkOutcomeWording,
  PlaySessionView: WalkPlaySession,
  Mirror: lazyMirror(async () => (await import("./live/mirror")).WalkMirror),
  LiveStatus: WalkLiveStatus,
};
