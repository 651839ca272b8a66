import type { ActivityTypes } from "@playpath/game-core";
import type { ActivityKey } from "@playpath/game-core/schemas";
import { type ComponentType, lazy } from "react";
import type { MirrorProps } from "@/shared/preview/mirrored";

const mirror = <T extends ActivityTypes>(load: () => Promise<ComponentType<MirrorProps<T>>>) =>
  lazy(async () => ({ default: (await load()) as ComponentType<MirrorProps> }));

/** Each activity's screen as a supervisor sees it. */
export const MIRRORS: Record<ActivityKey, ComponentType<MirrorProps>> = {
  concepts: mirror(async () => (await import("@/kits/language/play/screen")).ConceptScreen),
  space_walking: mirror(
    async () => (await import("@/activities/space-walking/live/mirror")).WalkMirror,
  ),
  set: mirror(async () => (await import("@/activities/set/live/mirror")).SetMirror),
};
