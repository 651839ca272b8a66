import clsx from "clsx";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { playedIn } from "./feed-activity";
import type { Feed } from "./feeds";
import { FramedScreen } from "./framed-screen";
import { useLiveContent } from "./use-live-content";

/** The room for a mirror. Any `note` lies over it. */
export function Bezel({ note, children }: { note?: ReactNode; children?: ReactNode }) {
  return (
    <div className="relative isolate aspect-video overflow-clip rounded-base border-4 border-night bg-night">
      {children}
      <div
        role="status"
        className={clsx(
          "absolute inset-0 flex flex-col items-center justify-center gap-3 text-balance p-4 text-center font-semibold text-card",
          note ? "bg-night/90" : "pointer-events-none",
        )}
      >
        {note}
      </div>
    </div>
  );
}

/** The learner's screen, at their device's size. */
export function Mirror({ feed, stale, atEnd }: { feed: Feed; stale: boolean; atEnd?: ReactNode }) {
  const t = useTranslations("live.mirror");
  const endings = useTranslations("history.ending");
  const { data: loaded, isError } = useLiveContent(feed);
  const { playSessionId, view, origin, scene } = feed;
  const { profile, width, height } = scene;

  function note(): ReactNode {
    if (feed.ended) {
      return (
        <>
          <p className="text-lg">{endings(feed.ended)}</p>
          {atEnd}
        </>
      );
    }
    if (stale) return t("stale");
    return !loaded && t(isError ? "noContent" : "opening");
  }

  return (
    <Bezel note={note()}>
      {loaded && (
        <FramedScreen
          key={playSessionId}
          {...{ loaded, view, origin, profile, width, height }}
          activity={playedIn(feed).activity}
          title={t("frame")}
        />
      )}
    </Bezel>
  );
}
