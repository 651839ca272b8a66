import clsx from "clsx";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect, useRef } from "react";
import { useWalkWording } from "../assign/use-wording";
import { useSeen, type Watch } from "./watch";

/** Mirrored, so that the tester's left is on the left. Its children show while there is no picture. */
export function CameraPicture({ watch, children }: { watch: Watch; children?: ReactNode }) {
  const t = useTranslations("playTest.monitor");
  const stream = useSeen(watch, (seen) => seen.stream);
  const video = useRef<HTMLVideoElement>(null);
  useEffect(() => {
    if (video.current) video.current.srcObject = stream;
  }, [stream]);

  if (!stream) {
    return (
      <div className="flex aspect-video flex-col items-center justify-center gap-3 rounded-base bg-sunken p-4 text-center text-sm">
        {children ?? t("status.off")}
      </div>
    );
  }
  return (
    <div className="@container relative overflow-clip rounded-base bg-night">
      <div role="img" aria-label={t("picture")} className="relative -scale-x-100">
        <video ref={video} autoPlay muted playsInline className="w-full" />
        <FaceBox watch={watch} />
      </div>
      <Status watch={watch} />
    </div>
  );
}

function FaceBox({ watch }: { watch: Watch }) {
  const box = useSeen(watch, (seen) => seen.sample?.view?.box);
  if (!box) return null;
  return (
    <svg
      aria-hidden
      viewBox="0 0 1 1"
      preserveAspectRatio="none"
      className="absolute inset-0 size-full"
    >
      <rect
        x={box.left}
        y={box.top}
        width={box.width}
        height={box.height}
        vectorEffect="non-scaling-stroke"
        className="fill-none stroke-3 stroke-space-aurora"
      />
    </svg>
  );
}

/** Large enough to read from where the tester stands. */
function Status({ watch }: { watch: Watch }) {
  const t = useTranslations("playTest");
  const words = useWalkWording();
  const out = useSeen(watch, (seen) => seen.detection?.state.out);
  const status = useSeen(watch, ({ sample, detection }) => {
    if (!sample) return null;
    if (!sample.view) return "stalled";
    return detection?.state.status ?? (sample.pose ? "seen" : "lost");
  });
  const standing = status ? t(`monitor.status.${status}`) : t("camera.loading");
  return (
    <p
      className={clsx(
        "absolute start-2 bottom-2 rounded-md px-3 py-1 font-bold @md:text-3xl",
        out ? "bg-starlight text-night" : "bg-night text-card",
      )}
    >
      {out && status === "ready" ? words.movement(out) : standing}
    </p>
  );
}
