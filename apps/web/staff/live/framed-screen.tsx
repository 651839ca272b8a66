import { useEffect, useRef } from "react";
import { useSize } from "@/shared/graphics/use-size";
import { PREVIEW_PATH, showIn } from "@/shared/preview/channel";
import type { Mirrored } from "@/shared/preview/mirrored";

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
