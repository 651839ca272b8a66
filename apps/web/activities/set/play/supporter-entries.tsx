import type { Input } from "@playpath/game-core";
import type { SetTherapy, SetView } from "@playpath/game-core/set";
import { Undo2 } from "lucide-react";
import { PromptOptions } from "@/shared/play/prompt-options";
import { PanelOption } from "@/shared/play/supporter-panel";
import { useStrings } from "@/shared/speech/strings";

interface EntryProps {
  view: SetView;
  send(input: Input<SetTherapy>): void;
}

export function HelpGiven({ view: { phase, puzzle }, send }: EntryProps) {
  return (
    <PromptOptions
      given={puzzle?.prompt}
      disabled={phase !== "searching"}
      onGive={(level) =>
        puzzle && send({ type: "prompt", presentation: puzzle.presentation, level })
      }
    />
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
