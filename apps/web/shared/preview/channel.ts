import type { LiveContent } from "@playpath/clinic";
import type { AccessProfile, ActivityTypes, OpenRelease } from "@playpath/game-core";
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

export const PREVIEW_PATH = "/preview";

export interface RehearsedGame {
  readonly activity: ActivityKey;
  readonly settings: object;
  readonly content?: unknown;
  readonly locale: OpenRelease;
  /** Null starts where the game itself would. */
  readonly level: number | null;
  /** The draft that holds some of its files. */
  readonly draftId?: string;
}

/** Each message adds to those before it. */
export type Shown = Partial<Mirrored & { game: RehearsedGame; profile: AccessProfile }>;

type Message = { type: "preview.ask" } | ({ type: "preview.show" } & Shown);

const tell = (other: Window, message: Message) => other.postMessage(message, location.origin);

function listenTo(other: Window, hear: (message: Message | null) => void): () => void {
  function onMessage({ source, origin, data }: MessageEvent<Message | null>): void {
    if (source === other && origin === location.origin) hear(data);
  }
  window.addEventListener("message", onMessage);
  return () => window.removeEventListener("message", onMessage);
}

/** The staff page's side. It gives the way to stop. */
export function showIn(preview: Window, showing: Shown): () => void {
  const show = () => tell(preview, { type: "preview.show", ...showing });
  show();
  return listenTo(preview, (message) => message?.type === "preview.ask" && show());
}

/** The framed page's side. It gives the way to stop. */
export function watchStaffPage(onShow: (showing: Shown) => void): () => void {
  tell(window.parent, { type: "preview.ask" });
  return listenTo(window.parent, (message) => message?.type === "preview.show" && onShow(message));
}
