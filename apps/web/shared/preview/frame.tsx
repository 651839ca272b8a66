import { useEffect, useRef } from "react";
import { useSize } from "@/shared/graphics/use-size";
import { PREVIEW_PATH, type RehearsedGame, type Shown, showIn } from "./channel";

const TABLET = { width: 1024, height: 720 };
const PHONE = { width: 390, height: 720 };

interface PreviewFrameProps extends Pick<RehearsedGame, "level" | "draftId"> {
  title: string;
  game: Omit<RehearsedGame, "level" | "draftId">;
  profile: Shown["profile"];
}

/** The learner's screen, laid out at a real device's size and then shrunk to fit. */
export function PreviewFrame({ title, game, level, draftId, profile }: PreviewFrameProps) {
  const frame = useRef<HTMLIFrameElement>(null);
  const [measure, room] = useSize();
  const device = room.width > 0 && room.width <= PHONE.width ? PHONE : TABLET;

  useEffect(() => {
    const page = frame.current?.contentWindow;
    return page ? showIn(page, { game: { ...game, level, draftId }, profile }) : undefined;
  }, [game, level, draftId, profile]);

  return (
    <div
      ref={measure}
      style={{ aspectRatio: device.width / device.height }}
      className="relative overflow-clip rounded-base bg-paper ring-2 ring-line-strong"
    >
      <iframe
        ref={frame}
        src={PREVIEW_PATH}
        title={title}
        style={{ ...device, scale: room.width / device.width }}
        className="absolute top-0 left-0 max-w-none origin-top-left"
      />
    </div>
  );
}

/** The levels that a preview can be set to. */
export const levelOptions = (top: number) =>
  Array.from({ length: top }, (_, at) => ({ value: at + 1, label: `${at + 1}` }));
