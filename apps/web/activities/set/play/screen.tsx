import type { SetTherapy } from "@playpath/game-core/set";
import { Lightbulb } from "lucide-react";
import { useState } from "react";
import { useSetStrings } from "@/kits/cards/board/card-name";
import { Explanation } from "@/kits/cards/guidance/explanation";
import { useCardsAsNeeded } from "@/kits/cards/guidance/fit";
import { Instruction } from "@/kits/cards/guidance/instruction";
import { Strip } from "@/kits/cards/guidance/strip";
import { Action } from "@/shared/access/action";
import { over } from "@/shared/fit/boxes";
import { Frame } from "@/shared/play/frame";
import { useObservedMode } from "@/shared/play/panel-controls";
import type { ScreenProps } from "@/shared/play/playable";
import { fits, layOutStage } from "./fit";
import { Panel } from "./panel";
import { Scores } from "./standing";
import { Table } from "./table";
import { useEffects } from "./use-effects";
import { useNarration } from "./use-narration";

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
