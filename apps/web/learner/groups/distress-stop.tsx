import { HeartCrack } from "lucide-react";
import { Control } from "@/shared/access/control";
import { type Box, over } from "@/shared/fit/boxes";
import { useStrings } from "@/shared/speech/strings";

/** The supporter's: no scan or dwell reaches it. */
export function DistressStop({ box, onStop }: { box: Box; onStop(): void }) {
  const t = useStrings();
  return (
    <Control
      supporter
      urgent
      aria-label={t("panel.distress")}
      onActivate={onStop}
      style={over(box)}
      className="grid cursor-pointer place-items-center rounded-base border border-line-strong/60 bg-attention-soft text-attention"
    >
      <HeartCrack aria-hidden size={22} />
    </Control>
  );
}
