import type { Input } from "@playpath/game-core";
import type { SetTherapy, SetView } from "@playpath/game-core/set";
import { Undo2 } from "lucide-react";
import { useStrings } from "@/features/play/content/strings";
import { PromptOptions } from "@/features/play/screens/prompt-options";
import { PanelOption } from "@/features/play/screens/supporter-panel";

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
