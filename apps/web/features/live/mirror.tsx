import type { LiveContent } from "@playpath/clinic";
import type { ActivityKey } from "@playpath/game-core/schemas";
import clsx from "clsx";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useRef } from "react";
import { useSize } from "@/features/concepts/play/use-size";
import { PREVIEW_PATH, showIn } from "@/features/preview/channel";
import type { Feed } from "./feeds";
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

/** The learner's screen, laid out at their device's size and then shrunk to fit. */
export function Mirror({ feed, stale, atEnd }: { feed: Feed; stale: boolean; atEnd?: ReactNode }) {
  const t = useTranslations("live.mirror");
  const endings = useTranslations("history.ending");
  const { data: loaded, isError } = useLiveContent(feed);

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
      {loaded && <Screen key={feed.playSessionId} {...{ feed, loaded }} title={t("frame")} />}
    </Bezel>
  );
}

function Screen({ feed, loaded, title }: { feed: Feed; loaded: LiveContent; title: string }) {
  const frame = useRef<HTMLIFrameElement>(null);
  const [measure, room] = useSize();
  const { view, origin } = feed;
  const { profile, width, height } = feed.scene;
  const activity = feed.scene.activity as ActivityKey;

  useEffect(() => {
    const page = frame.current?.contentWindow;
    return page ? showIn(page, { loaded }) : undefined;
  }, [loaded]);
  useEffect(() => {
    const page = frame.current?.contentWindow;
    return page ? showIn(page, { moment: { activity, profile, view, origin } }) : undefined;
  }, [activity, profile, view, origin]);

  const scale = Math.min(room.width / width, room.height / height);
  return (
    <div ref={measure} className="absolute inset-0">
      <iframe
        inert
        ref={frame}
        src={PREVIEW_PATH}
        title={title}
        style={{ width, height, scale }}
        className="absolute top-1/2 left-1/2 max-w-none -translate-1/2 bg-paper"
      />
    </div>
  );
}
