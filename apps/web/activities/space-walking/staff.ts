import { Footprints } from "lucide-react";
import { lazy } from "react";
import { lazyMirror, type StaffActivity } from "@/shared/staff-activity";
import { WalkEditor } from "./assign/walk-editor";
import { WalkPlaySession } from "./results/walk-play-session";
import { WalkResults } from "./results/walk-results";
import {
  useMoveFacts,
  useWalkDescription,
  useWalkOutcomeWording,
  WalkLiveStatus,
  WalkThumbnail,
} from "./wording";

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
