import type { AccessProfile, OpenRelease } from "@playpath/game-core";
import type { ActivityKey } from "@playpath/game-core/schemas";
import type { Mirrored } from "./mirrored";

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
