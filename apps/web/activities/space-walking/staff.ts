import { Footprints } from "lucide-react";
import { lazy } from "react";
import { lazyMirror, type StaffActivity } from "@/shared/staff-activity";
import { useWalkDescription, WalkLiveStatus, WalkThumbnail } from "./assign/description";
import { WalkEditor } from "./assign/walk-editor";
import { useMoveFacts } from "./facts";
import { WalkPlaySession } from "./results/walk-play-session";
import { WalkResults } from "./results/walk-results";
import { useWalkOutcomeWording } from "./wording";

export const staffSpaceWalking: StaffActivity = {
  useDescription: useWalkDescription,
  icon: Footprints,
  Thumbnail: WalkThumbnail,
  Editor: WalkEditor,
  Results: WalkResults,
  useFacts: useMoveFacts,
  useWording: useWalkOutcomeWording,
  PlaySessionView: WalkPlaySession,
  Mirror: lazyMirror(async () => (await import("./play/mirror")).WalkMirror),
  LiveStatus: WalkLiveStatus,
  PlayTest: lazy(async () => ({ default: (await import("./play-test")).WalkPlayTest })),
};
