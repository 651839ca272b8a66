import { teaches } from "@playpath/game-core/language";
import { Lightbulb } from "lucide-react";
import { useAccessProfile } from "@/shared/access/profile";
import { DistressOption, LevelOptions } from "@/shared/play/panel-controls";
import { PromptOptions } from "@/shared/play/prompt-options";
import { PanelOption } from "@/shared/play/supporter-panel";
import { useStrings } from "@/shared/speech/strings";
import { type PanelProps, PanelResponses } from "./panel-responses";

/** Drawn from the learner's view, which does not hold the answer. */
export function Panel(props: PanelProps) {
  const t = useStrings();
  const { view, send } = props;
  const { trial, level, topLevel } = view;
  // A phone shows only the top of the panel, so what this supporter needs most comes first.
  const scores = useAccessProfile().method === "supporter";
  const presentation = trial?.presentation ?? 0;

  return (
    <>
      {scores && <PanelResponses {...props} />}
      <PromptOptions
        given={trial?.promptLevel}
        weakest={trial?.cue?.prompt}
        disabled={view.phase !== "awaiting"}
        onGive={(level) => send({ type: "prompt", presentation, level })}
      />

      <div className="flex gap-1.5 *:flex-1">
        {teaches(view) && (
          <PanelOption
            icon={Lightbulb}
            disabled={!trial?.canHint}
            onActivate={() => send({ type: "hint", presentation })}
          >
            {t("panel.hint")}
          </PanelOption>
        )}
        <DistressOption send={send} />
      </div>

      {!scores && <PanelResponses {...props} />}
      {topLevel !== null && <LevelOptions {...{ level, topLevel, send }} />}
    </>
  );
}
