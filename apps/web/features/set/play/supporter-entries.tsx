import type { Input } from "@playpath/game-core";
import { PROMPT_LEVELS } from "@playpath/game-core/concepts";
import type { SetTherapy, SetView } from "@playpath/game-core/set";
import { Undo2 } from "lucide-react";
import { useStrings } from "@/features/play/content/strings";
import { PanelGroup, PanelOption } from "@/features/play/screens/supporter-panel";

interface EntryProps {
  view: SetView;
  send(input: Input<SetTherapy>): void;
}

export function HelpGiven({ view: { phase, puzzle }, send }: EntryProps) {
  const t = useStrings();
  return (
    <PanelGroup title={t("panel.prompt")} columns={4}>
      {PROMPT_LEVELS.map((level) => (
        <PanelOption
          key={level}
          aria-pressed={puzzle?.prompt === level}
          disabled={phase !== "searching"}
          onActivate={() =>
            puzzle && send({ type: "prompt", presentation: puzzle.presentation, level })
          }
        >
          {t(`prompt.${level}`)}
        </PanelOption>
      ))}
    </PanelGroup>
  );
}

export function UndoEntry({ view, send }: EntryProps) {
  const t = useStrings();
  return (
    <PanelOption icon={Undo2} disabled={!view.canUndo} onActivate={() => send({ type: "undo" })}>
      {t("panel.undo")}
    </PanelOption>
  );
}
