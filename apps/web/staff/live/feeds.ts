import { LIVE_TIMING, type LiveFrame, type LiveScene, type LogEntry } from "@playpath/game-core";
import type { ActivityKey } from "@playpath/game-core/schemas";

/** One play session, as far as it has reached this page. */
export interface Feed extends Omit<LiveFrame, "scene" | "at"> {
  readonly learnerId: string;
  readonly scene: LiveScene;
  readonly heardAt: number;
  /** When, on this page's `sharedNow`, the device's monotonic clock read zero. */
  readonly origin: number;
}

/** A monotonic clock that a page and its frames agree on. */
export const sharedNow = () => performance.timeOrigin + performance.now();

/** The origin holds still through the network's jitter, so that a mirrored timer runs smoothly. */
function originOf(kept: number | undefined, seen: number): number {
  return kept === undefined || seen < kept - 150 || seen > kept + 1_000 ? seen : kept;
}

function merged(kept: readonly LogEntry[], more: readonly LogEntry[]): readonly LogEntry[] {
  if (more.length === 0) return kept;
  const bySeq = new Map([...kept, ...more].map((entry) => [entry.seq, entry]));
  return [...bySeq.values()].sort((a, b) => a.seq - b.seq);
}

/** A frame for a scene not yet known is dropped: the device is about to start over. */
export function withFrame(
  feeds: readonly Feed[],
  learnerId: string,
  { at, ...frame }: LiveFrame,
  now: number,
): readonly Feed[] {
  const kept = feeds.find(
    (feed) => feed.learnerId === learnerId && feed.playSessionId === frame.playSessionId,
  );
  const scene = frame.scene ?? kept?.scene;
  if (!scene) return feeds;
  const log = merged(kept?.log ?? [], frame.log);
  const origin = originOf(kept?.origin, now - at);
  // Between trials the cards keep their places, so that no control moves under a hand.
  const places = frame.places ?? kept?.places ?? [];
  const feed = { ...frame, places, learnerId, scene, log, origin, heardAt: now };
  return kept ? feeds.map((one) => (one === kept ? feed : one)) : [...feeds, feed];
}

export const isStale = (feed: Feed, now: number) =>
  feed.ended === null && now - feed.heardAt > LIVE_TIMING.staleMs;

/** A learner may have two tabs open. The newest that is still playing is the one shown. */
export function feedOf(feeds: readonly Feed[], learnerId: string, now: number) {
  const own = feeds.filter((feed) => feed.learnerId === learnerId);
  return own.findLast((feed) => feed.ended === null && !isStale(feed, now)) ?? own.at(-1);
}

/** Call it only once the server has accepted these settings, by loading their content. */
export const playedIn = ({ scene }: Feed) => ({
  activity: scene.activity as ActivityKey,
  settings: scene.settings as object,
});
