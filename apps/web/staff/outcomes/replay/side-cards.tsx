import { Badge, Card } from "@playpath/ui";
import clsx from "clsx";
import { Radio, Undo2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { memo, useEffect, useRef } from "react";
import { RECORDS } from "@/activities/registry";
import { clockText } from "@/kits/cards/match/play-time";
import type { Facts } from "@/shared/outcomes/wording";
import { LineWords, useLiveWording } from "@/staff/live/log";
import type { Frame, Playback, Replay } from "./playback";

/** What the record holds of the trial on the screen. */
export function FactsCard({ replay, frame }: { replay: Replay; frame: Frame }) {
  const t = useTranslations();
  const factsOf = RECORDS[replay.playSession.activity].useFacts();
  const answer = replay.answers.find(({ seq }) => seq === frame.answer);
  // The activity's own schema accepted the event.
  const facts = answer && factsOf(answer as never, (key) => replay.labels[key] ?? key);
  const rows = Object.entries(facts?.rows ?? {}) as [keyof Facts["rows"], string | false][];
  return (
    <Card className="p-4! lg:min-h-68">
      <h2 className="font-bold text-lg">{facts?.title ?? t("replay.facts.none")}</h2>
      {facts ? (
        <>
          <p className={answer.takenBack ? "text-muted line-through" : "font-semibold"}>
            {facts.outcome}
          </p>
          {answer.takenBack && <Badge icon={Undo2}>{t("outcomes.corrected")}</Badge>}
          <dl className="mt-3 grid grid-cols-2 gap-x-4 gap-y-2 text-sm tabular-nums">
            {rows
              .filter(([, value]) => value)
              .map(([name, value]) => (
                <div key={name}>
                  <dt className="text-muted text-xs">{t(`replay.facts.names.${name}`)}</dt>
                  <dd className="wrap-anywhere">{value}</dd>
                </div>
              ))}
          </dl>
        </>
      ) : (
        <p className="text-muted text-sm">{t("replay.facts.noneBody")}</p>
      )}
    </Card>
  );
}

/** Everything that happened, in order. Each row leads to its frame. */
export function ReplayLog({ replay, playback }: { replay: Replay; playback: Playback }) {
  const t = useTranslations("replay");
  const list = useRef<HTMLOListElement>(null);
  const rows = replay.frames.flatMap((frame, index) =>
    frame.lines.length > 0 ? { frame, index } : [],
  );
  const current = rows.findLastIndex(({ index }) => index <= playback.index);

  useEffect(() => {
    const row = list.current?.children[Math.max(0, current)];
    // `scrollIntoView` would move the page as well.
    if (row instanceof HTMLElement) list.current?.scrollTo({ top: row.offsetTop - 80 });
  }, [current]);

  return (
    <Card flush>
      <h2 className="px-4 py-3 font-bold">{t("log")}</h2>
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
  const lines = frame.lines.map((line, place) => ({ line, place }));
  return (
    <span className="flex items-baseline gap-2">
      <span className="min-w-8 text-muted tabular-nums">{clockText(frame.atMs)}</span>
      <span className="min-w-0 flex-1 space-y-1">
        {lines.map(({ line, place }) => (
          <span key={place} className="flex items-center gap-2">
            {"order" in line ? (
              <>
                <Radio size={16} className="shrink-0 text-primary" />
                <strong>{t("override", { order: order(line.order) })}</strong>
              </>
            ) : (
              <LineWords
                {...line}
                ms={null}
                {...(`${line.subject}` in labels && {
                  subject: labels[`${line.subject}`],
                })}
              />
            )}
          </span>
        ))}
      </span>
    </span>
  );
});
