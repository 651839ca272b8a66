import type { CommonInput } from "@playpath/game-core";
import { HeartCrack, Minus, Plus } from "lucide-react";
import { useStrings } from "@/shared/speech/strings";
import { PanelOption } from "./supporter-panel";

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
