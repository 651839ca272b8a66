// The editor and the page in its frame can finish loading in either order, so the editor speaks
// whenever it has something new, and again whenever the page asks.
import type { ConceptSample } from "@playpath/clinic";
import type { AccessProfile } from "@playpath/game-core";

export const PREVIEW_PATH = "/preview";

export interface Showing {
  readonly sample: ConceptSample;
  readonly profile: AccessProfile;
}

type Message = { type: "preview.ask" } | ({ type: "preview.show" } & Showing);

const tell = (other: Window, message: Message) => other.postMessage(message, location.origin);

function listenTo(other: Window, hear: (message: Message | null) => void): () => void {
  function onMessage({ source, origin, data }: MessageEvent<Message | null>): void {
    if (source === other && origin === location.origin) hear(data);
  }
  window.addEventListener("message", onMessage);
  return () => window.removeEventListener("message", onMessage);
}

/** The editor's side. It gives the way to stop. */
export function showIn(preview: Window, showing: Showing): () => void {
  const show = () => tell(preview, { type: "preview.show", ...showing });
  show();
  return listenTo(preview, (message) => message?.type === "preview.ask" && show());
}

/** The framed page's side. It gives the way to stop. */
export function watchEditor(onShow: (showing: Showing) => void): () => void {
  tell(window.parent, { type: "preview.ask" });
  return listenTo(window.parent, (message) => message?.type === "preview.show" && onShow(message));
}
