import type { Input } from "@playpath/game-core";
import type { PuzzleView, SetTherapy, SetView } from "@playpath/game-core/set";
import { Lightbulb } from "lucide-react";
import { CardFace } from "@/kits/cards/board/card-face";
import { useCardName, useSetStrings } from "@/kits/cards/board/card-name";
import {
  DistressOption,
  LevelOptions,
  ModeOptions,
  type Observed,
  PanelGroup,
  PanelOption,
  PromptOptions,
  UndoOption,
} from "@/shared/play/supporter-panel";
import { choiceOf } from "./table";

interface PanelProps {
  view: SetView;
  /** The slots as they lie before the learner, since a supporter goes by where they pointed. */
  rows: readonly (readonly number[])[];
  observed: Observed;
  send(input: Input<SetTherapy>): void;
}

/** Drawn from the learner's view, which does not hold the answer. */
export function Panel(props: PanelProps) {
  const t = useSetStrings();
  const { view, observed, send } = props;
  const { puzzle, paused, level, topLevel } = view;
  return (
    <>
      {puzzle && !paused && <Choices {...props} puzzle={puzzle} />}
      <UndoOption canUndo={view.canUndo} send={send} />
      <ModeOptions {...observed} />

      <div className="flex gap-1.5 *:flex-1">
        {view.hasHints && (
          <PanelOption
            icon={Lightbulb}
            disabled={paused || !puzzle?.canHint}
            onActivate={() => puzzle && send({ type: "hint", presentation: puzzle.presentation })}
          >
            {t("set.therapy.panel.hint")}
          </PanelOption>
        )}
        <DistressOption send={send} />
      </div>

      <PromptOptions
        given={puzzle?.prompt}
        disabled={view.phase !== "searching"}
        onGive={(level) =>
          puzzle && send({ type: "prompt", presentation: puzzle.presentation, level })
        }
      />
      {!view.assessment && <LevelOptions {...{ level, topLevel, send }} />}
    </>
  );
}

function Choices({ view, puzzle, rows, observed, send }: PanelProps & { puzzle: PuzzleView }) {
  const t = useSetStrings();
  const nameOf = useCardName();
  const cards = rows.flat().flatMap((slot) => {
    const card = puzzle.cards[slot];
    return card === undefined ? [] : { card, slot };
  });
  return (
    <PanelGroup title={t("panel.chose")} columns={rows[0]?.length ?? 1}>
      {cards.map(({ card, slot }, place) => (
        <PanelOption
          key={`${puzzle.presentation} ${slot}`}
          aria-label={`${t("panel.card", { number: place + 1 })}: ${nameOf(card)}`}
          aria-pressed={puzzle.selected.includes(slot)}
          disabled={view.phase !== "searching" || puzzle.ruledOut.includes(slot)}
          onActivate={() => send(choiceOf(puzzle, slot, observed.mode))}
          className="tight:min-h-9 tight:p-0.5"
        >
          <CardFace
            card={card}
            appearance={view.appearance}
            className="max-h-14 w-full tight:max-h-7.5"
          />
        </PanelOption>
      ))}
    </PanelGroup>
  );
}
