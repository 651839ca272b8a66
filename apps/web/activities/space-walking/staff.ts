import { lazyMirror, type StaffActivity } from "@/shared/staff-activity";
import { useWalkDescription, WalkThumbnail } from "./assign/description";
import { WalkEditor } from "./assign/walk-editor";
import { WalkLiveStatus } from "./live/status";
import { WalkResults } from "./results/walk-results";
import { WalkPlaySession } from "./round/walk-play-session";

export const staffSpaceWalking: StaffActivity = {
  useDescription: useWalkDescription,
  Thumbnail: WalkThumbnail,
  Editor: WalkEditor,
  Results: WalkResults,
  PlaySessionView: WalkPlaySession,
  Mirror: lazyMirror(async () => (await import("./live/mirror")).WalkMirror),
  LiveStatus: WalkLiveStatus,
};
