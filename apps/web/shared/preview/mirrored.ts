import type { LiveContent } from "@playpath/clinic";
import type { AccessProfile, ActivityTypes } from "@playpath/game-core";
import type { ActivityKey } from "@playpath/game-core/schemas";
import type { ScreenProps } from "@/shared/play/playable";

/** What the Live page shows in its frame. The content is large, so it is sent apart, and once. */
export interface Mirrored {
  readonly loaded: LiveContent;
  readonly moment: {
    readonly activity: ActivityKey;
    readonly profile: AccessProfile;
    readonly view: unknown;
    /** When the device's monotonic clock read zero, as `performance.timeOrigin` would give it. */
    readonly origin: number;
    /** A change draws the screen afresh, for a view that does not follow from the last. */
    readonly take?: number | undefined;
  };
}

export interface MirrorProps<T extends ActivityTypes = ActivityTypes> extends ScreenProps<T> {
  /** Add it to a time on the device's monotonic clock to get one on this page's. */
  readonly shiftMs: number;
}

export const shifted = (time: number | null, shiftMs: number) =>
  time === null ? null : time + shiftMs;
