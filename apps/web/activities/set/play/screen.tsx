import type { PlayClock } from "@playpath/game-core/cards";
import type { SetTherapy, SetView } from "@playpath/game-core/set";
import clsx from "clsx";
import { Lightbulb, type LucideIcon, Monitor, Timer, UserRound } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useSetStrings } from "@/kits/cards/board/card-name";
import { Explanation } from "@/kits/cards/guidance/explanation";
import { useCardsAsNeeded } from "@/kits/cards/guidance/fit";
import { Instruction } from "@/kits/cards/guidance/instruction";
import { Strip } from "@/kits/cards/guidance/strip";
import { clockText, useSecondsUntil } from "@/kits/cards/match/play-time";
import { Action } from "@/shared/access/action";
import { Fitted } from "@/shared/fit/fitted";
import { type Box, over } from "@/shared/fit/page";
import { Frame } from "@/shared/play/frame";
import type { ScreenProps } from "@/shared/play/playable";
import { useObservedMode } from "@/shared/play/supporter-panel";
import { fits, isScored, layOutStage } from "./fit";
import { useEffects, useNarration } from "./narration";
import { Panel } from "./panel";
import { Table } from "./table";

export function SetScreen({ view, send }: ScreenProps<SetTherapy>) {
  const t = useSetStrings();

  const { note, replayed, replay } = useNarration(view);
  useEffects(view);
  const observed = useObservedMode();
  const [rows, setRows] = useState<number[][]>([]);
  const { puzzle } = view;
  const verdict = puzzle?.feedback?.verdict;
  const appearance = useCardsAsNeeded(view.appearance);

  return (
    <Frame
      progress={{ done: view.boardsDone, total: view.boardsInAll }}
      paused={view.paused}
      fits={(stage) => fits(view, stage)}
      send={send}
      onReplay={replay}
      strip={note && <Strip key={replayed} {...note} />}
      panel={<Panel {...{ view, rows, observed, send }} />}
    >
      {(stage) => {
        if (!puzzle) return null;
        const { instruction, table, scores, hint } = layOutStage(view, stage);
        return (
          <div className="relative size-full" data-presentation={puzzle.presentation}>
            <Instruction task={puzzle.task} replayed={replayed} box={instruction} />
            <div style={over(table)}>
              <Table
                {...{ puzzle, appearance, send }}
                onArranged={setRows}
                locked={view.phase !== "searching"}
              />
            </div>
            {scores && <Scores view={view} box={scores} />}
            {hint && (
              <Action
                icon={Lightbulb}
                shape="fitted"
                tone={puzzle.hintOffered ? "primary" : "plain"}
                disabled={!puzzle.canHint}
                onActivate={() => send({ type: "hint", presentation: puzzle.presentation })}
                style={over(hint)}
                className="aria-disabled:opacity-45"
              >
                {t("set.therapy.hint")}
              </Action>
            )}
            {puzzle.feedback && (verdict === "wrong" || verdict === "shown") && (
              <Explanation
                key={verdict}
                claimed={puzzle.feedback.cards}
                dealt={[...puzzle.given, ...puzzle.cards]}
                appearance={appearance}
                onNext={() => send({ type: "continue", presentation: puzzle.presentation })}
              />
            )}
          </div>
        );
      }}
    </Frame>
  );
}

/** Scores and the time left. */
function Scores({ view, box }: { view: SetView; box: Box }) {
  const t = useSetStrings();
  const { opponent, score, timeLimitMs, clock } = view;
  return (
    <Fitted as="div" style={over(box)} className="text-xl/none">
      <dl
        className={clsx(
          "flex gap-2 tight:gap-1",
          box.width > 200 ? "h-full *:flex-1" : "flex-col *:py-1 lg:not-tight:*:py-3",
        )}
      >
        {isScored(view) && (
          <Figure icon={UserRound} name={t("set.therapy.you")}>
            {score}
          </Figure>
        )}
        {opponent && (
          <Figure icon={Monitor} name={t("set.therapy.computer")}>
            {opponent.sets}
          </Figure>
        )}
        {timeLimitMs !== null && (
          <Figure icon={Timer} name={t("set.therapy.time_left")}>
            <TimeLeft clock={clock} limitMs={timeLimitMs} />
          </Figure>
        )}
      </dl>
    </Fitted>
  );
}

function Figure(props: { icon: LucideIcon; name: string; children: ReactNode }) {
  return (
    <div className="flex items-center justify-center gap-2 rounded-base bg-sunken px-1 high-contrast:border-2 tight:gap-1">
      <dt>
        <props.icon aria-hidden size={22} className="text-muted" />
        <span className="sr-only">{props.name}</span>
      </dt>
      <dd dir="ltr" className="font-bold tabular-nums">
        {props.children}
      </dd>
    </div>
  );
}

function TimeLeft({ clock, limitMs }: { clock: PlayClock; limitMs: number }) {
  return <span role="timer">{clockText(useSecondsUntil(clock, limitMs) * 1_000)}</span>;
}
