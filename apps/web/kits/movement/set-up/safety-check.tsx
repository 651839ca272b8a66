import type { MovementCommand } from "@playpath/game-core/movement";
import { Check } from "lucide-react";
import { SetUpPicture } from "@/activities/space-walking/art/set-up-pictures";
import { Guide } from "@/activities/space-walking/play/sheet";
import { useWalkStrings } from "@/activities/space-walking/play/strings";
import { Action } from "@/shared/play/action";

const CHECKS = {
  space: { scene: "clear_space", answer: "space_cleared" },
  adult: { scene: "adult_near", answer: "adult_present" },
} as const;

interface SafetyCheckProps {
  check: keyof typeof CHECKS;
  send(command: MovementCommand): void;
}

export function SafetyCheck({ check, send }: SafetyCheckProps) {
  const t = useWalkStrings();
  const { scene, answer } = CHECKS[check];
  return (
    <Guide
      picture={<SetUpPicture scene={scene} />}
      title={t(`space.${check}.title`)}
      body={t(`space.${check}.body`)}
    >
      <Action
        icon={Check}
        tone="primary"
        shape="wide"
        scanFirst
        supporter={check === "adult"}
        onActivate={() => send({ type: answer })}
      >
        {t(`space.${check}.done`)}
      </Action>
    </Guide>
  );
}
