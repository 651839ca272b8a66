import { useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useRef } from "react";
import { useTRPC } from "@/shared/api/trpc";
import { useSize } from "@/shared/graphics/use-size";
import { type Mirrored, PREVIEW_PATH, showIn } from "@/shared/preview/channel";
import { type Feed, playedIn } from "./feeds";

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

type FramedScreenProps = Pick<Mirrored, "loaded"> &
  Mirrored["moment"] & { title: string; width: number; height: number };

/** A learner's screen, laid out at this size and then shrunk to fit. */
export function FramedScreen(props: FramedScreenProps) {
  const { loaded, activity, profile, view, origin, take, title, width, height } = props;
  const frame = useRef<HTMLIFrameElement>(null);
  const [measure, room] = useSize();

  useEffect(() => {
    const page = frame.current?.contentWindow;
    return page ? showIn(page, { loaded }) : undefined;
  }, [loaded]);
  useEffect(() => {
    const page = frame.current?.contentWindow;
    return page ? showIn(page, { moment: { activity, profile, view, origin, take } }) : undefined;
  }, [activity, profile, view, origin, take]);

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

/** The releases that the device is playing from. A release never changes. */
export function useLiveContent({ learnerId, scene }: Feed) {
  const { activity, language } = scene;
  const settings = scene.settings as Record<string, unknown>;
  const input = { learnerId, activity, language, settings, releases: [...scene.releases] };
  return useQuery(
    useTRPC().live.content.queryOptions(input, { staleTime: Number.POSITIVE_INFINITY }),
  );
}
