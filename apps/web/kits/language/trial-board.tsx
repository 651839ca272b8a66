import { type ConceptInput, REFUSED, type TrialView } from "@playpath/game-core/language";
import { Hand, HandHelping } from "lucide-react";
import { Board, type BoardKey, type BoardLayout, type OwnPages } from "@/shared/play/board";
import { useStrings } from "@/shared/speech/strings";
import type { Materials } from "./materials";
import { Picture } from "./materials";
import { useAid } from "./narration";

interface TrialBoardProps {
  trial: TrialView;
  materials: Materials;
  own: OwnPages | null;
  layout: BoardLayout;
  send(input: ConceptInput): void;
}

/** A trial's words. Their order is fixed by concept, so it says nothing of where the cards lie. */
export function TrialBoard({
  trial,
  materials: { text, picture },
  own,
  layout,
  send,
}: TrialBoardProps) {
  const t = useStrings();
  const { presentation, feedback, cue } = trial;
  const answered = feedback !== null;
  const words = trial.cards
    .map(
      ({ labelKey, symbol }, index): BoardKey => ({
        id: labelKey,
        word: text(labelKey),
        symbol: <Picture src={picture(symbol)} className="rounded-md" />,
        disabled: answered,
        chosen: feedback?.response === index,
        cued: !answered && cue?.index === index,
        onChoose: () => send({ type: "select", presentation, index, mode: "aac" }),
      }),
    )
    .sort((a, b) => (a.id < b.id ? -1 : 1));

  useAid("ownBoard", own !== null, trial, send);
  const core: BoardKey[] = [];
  if (trial.canRefuse) {
    core.push({
      id: "refuse",
      core: true,
      word: t("concepts.refuse"),
      symbol: <Hand strokeWidth={1.5} />,
      disabled: answered,
      chosen: feedback?.response === REFUSED,
      onChoose: () => send({ type: "refuse", presentation, mode: "aac" }),
    });
  }
  if (trial.hasPrompts) {
    core.push({
      id: "help",
      core: true,
      word: t("board.help"),
      symbol: <HandHelping strokeWidth={1.5} />,
      disabled: !trial.canHint,
      onChoose: () => send({ type: "hint", presentation }),
    });
  }
  return own ? own.draw(words, core, layout) : <Board keys={[...words, ...core]} layout={layout} />;
}
