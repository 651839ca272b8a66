import { Card } from "@playpath/ui";
import clsx from "clsx";
import { Radio } from "lucide-react";
import { useTranslations } from "next-intl";
import { memo, useEffect, useRef } from "react";
import { clockText } from "@/kits/cards/match/play-time";
import { LineWords } from "@/staff/live/supervise/log";
import { useLiveWording } from "@/staff/live/wording";
import type { Frame, Replay } from "./replay";
import type { Playback } from "./use-playback";

/** Everything that happened, in order. Each row leads to its frame. */
export function Happenings({ replay, playback }: { replay: Replay; playback: Playback }) {
  const t = useTranslations("replay");
  const list = useRef<HTMLOListElement>(null);
  const rows = replay.frames.flatMap((frame, index) =>
    frame.happenings.length > 0 ? { frame, index } : [],
  );
  const current = rows.findLastIndex(({ index }) => index <= playback.index);

  useEffect(() => {
    const row = list.current?.children[Math.max(0, current)];
    // `scrollIntoView` would move the page as well.
    if (row instanceof HTMLElement) list.current?.scrollTo({ top: row.offsetTop - 80 });
  }, [current]);

  return (
    <Card flush>
      <h2 className="px-4 py-3 font-bold">{t("happenings")}</h2>
      <ol ref={list} className="relative max-h-56 overflow-y-auto">
        {rows.map(({ frame, index }, place) => (
          <li key={index} className="border-t">
            <button
              type="button"
              aria-current={place === current || undefined}
              onClick={() => playback.seek(index)}
              className={clsx(
                "focus-visible:focus-ring-inset block w-full cursor-pointer border-s-4 py-2 ps-3 pe-4 text-start text-sm hover:bg-paper",
                place === current ? "border-s-primary bg-paper" : "border-s-transparent",
              )}
            >
              <Lines frame={frame} labels={replay.labels} />
            </button>
          </li>
        ))}
      </ol>
    </Card>
  );
}

const Lines = memo(function Lines({ frame, labels }: { frame: Frame } & Pick<Replay, "labels">) {
  const t = useTranslations("live.log");
  const { order } = useLiveWording();
  const lines = frame.happenings.map((happening, place) => ({ happening, place }));
  return (
    <span className="flex items-baseline gap-2">
      <span className="min-w-8 text-muted tabular-nums">{clockText(frame.atMs)}</span>
      <span className="min-w-0 flex-1 space-y-1">
        {lines.map(({ happening, place }) => (
          <span key={place} className="flex items-center gap-2">
            {"order" in happening ? (
              <>
                <Radio size={16} className="shrink-0 text-primary" />
                <strong>{t("override", { order: order(happening.order) })}</strong>
              </>
            ) : (
              <LineWords
                {...happening}
                ms={null}
                {...(`${happening.subject}` in labels && {
                  subject: labels[`${happening.subject}`],
                })}
              />
            )}
          </span>
        ))}
      </span>
    </span>
  );
});
