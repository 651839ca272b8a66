import type { CommonInput } from "@playpath/game-core";
import { HeartCrack, Minus, Plus, Undo2 } from "lucide-react";
import { useState } from "react";
import { useStrings } from "@/shared/speech/strings";
import { PanelGroup, PanelOption } from "./supporter-panel";

export function DistressOption({ send }: { send(input: CommonInput): void }) {
  const t = useStrings();
  return (
    <PanelOption
      icon={HeartCrack}
      urgent
      onActivate={() => send({ type: "stop", reason: "distress" })}
      className="bg-attention-soft text-attention"
    >
      {t("panel.distress")}
    </PanelOption>
  );
}

interface LevelOptionsProps {
  level: number;
  topLevel: number;
  send(input: { type: "override"; level: number }): void;
}

export function LevelOptions({ level, topLevel, send }: LevelOptionsProps) {
  const t = useStrings();
  return (
    <div className="grid grid-cols-3 items-center gap-1.5">
      <PanelOption
        icon={Minus}
        disabled={level <= 1}
        onActivate={() => send({ type: "override", level: level - 1 })}
      >
        {t("panel.easier")}
      </PanelOption>
      <p className="text-center text-muted text-sm">{t("panel.level", { level, top: topLevel })}</p>
      <PanelOption
        icon={Plus}
        disabled={level >= topLevel}
        onActivate={() => send({ type: "override", level: level + 1 })}
      >
        {t("panel.harder")}
      </PanelOption>
    </div>
  );
}

/** "Observed" covers the learner's own AAC device, and whatever else the supporter can read. */
const MODES = ["pointing", "gesture", "sign", "vocalisation", "speech", "observed"] as const;

/** Kept outside the panel, so that closing it does not change how later entries are recorded. */
export function useObservedMode() {
  const [mode, setMode] = useState<(typeof MODES)[number]>("pointing");
  return { mode, setMode };
}

export type Observed = ReturnType<typeof useObservedMode>;

export function ModeOptions({ mode, setMode }: Observed) {
  const t = useStrings();
  return (
    <PanelGroup title={t("panel.mode")} columns="5.75rem">
      {MODES.map((one) => (
        <PanelOption key={one} aria-pressed={one === mode} onActivate={() => setMode(one)}>
          {t(`panel.mode.${one}`)}
        </PanelOption>
      ))}
    </PanelGroup>
  );
}

export function UndoOption({
  canUndo,
  send,
}: {
  canUndo: boolean;
  send(input: { type: "undo" }): void;
}) {
  const t = useStrings();
  return (
    <PanelOption icon={Undo2} disabled={!canUndo} onActivate={() => send({ type: "undo" })}>
      {t("panel.undo")}
    </PanelOption>
  );
}
