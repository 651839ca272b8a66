import type { AccessProfile } from "@playpath/game-core";
import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useEffect, useRef, useState } from "react";
import { useTRPC } from "@/features/api/trpc";
import { PREVIEW_PATH, type Showing, showIn } from "@/features/preview/channel";
import { Loaded } from "@/features/shell/loaded";

/** The learner's screen is laid out at a real device's size, and then shrunk to fit. */
const TABLET = { width: 1024, height: 720 };
const PHONE = { width: 390, height: 720 };

export function LivePreview({ learnerId, profile }: { learnerId: string; profile: AccessProfile }) {
  const t = useTranslations("needs.preview");
  const sample = useQuery(useTRPC().concepts.sample.queryOptions({ learnerId }));
  return (
    <Loaded query={sample} skeleton="h-80">
      {(loaded) => (
        <div>
          <Screen sample={loaded} profile={profile} title={t("frame")} />
          <p className="mt-2 text-muted text-sm">{t("keysHint", { method: profile.method })}</p>
        </div>
      )}
    </Loaded>
  );
}

function Screen({ sample, profile, title }: Showing & { title: string }) {
  const frame = useRef<HTMLIFrameElement>(null);
  const [room, setRoom] = useState(TABLET.width);
  const device = room > PHONE.width ? TABLET : PHONE;

  useEffect(() => {
    const preview = frame.current?.contentWindow;
    return preview ? showIn(preview, { sample, profile }) : undefined;
  }, [sample, profile]);

  useEffect(() => {
    const bezel = frame.current?.parentElement;
    if (!bezel) return;
    const observer = new ResizeObserver(() => setRoom(bezel.clientWidth));
    observer.observe(bezel);
    return () => observer.disconnect();
  }, []);

  return (
    <div
      style={{ aspectRatio: device.width / device.height }}
      className="relative overflow-clip rounded-base bg-paper ring-2 ring-line-strong"
    >
      <iframe
        ref={frame}
        src={PREVIEW_PATH}
        title={title}
        style={{ ...device, scale: room / device.width }}
        className="absolute top-0 left-0 max-w-none origin-top-left"
      />
    </div>
  );
}
