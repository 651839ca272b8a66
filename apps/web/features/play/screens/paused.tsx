import type { CommonInput } from "@playpath/game-core";
import { BatteryLow, HeartCrack, Play, Stethoscope } from "lucide-react";
import { Heading } from "@/features/access/heading";
import { useStrings } from "../content/strings";
import { Action } from "./action";

const REASONS = [
  { reason: "distress", icon: HeartCrack },
  { reason: "fatigue", icon: BatteryLow },
  { reason: "clinician_stop", icon: Stethoscope },
] as const;

export function Paused({ send }: { send(input: CommonInput): void }) {
  const t = useStrings();
  return (
    <div className="flex min-h-full animate-fade-in flex-col items-center justify-center gap-6 text-center">
      <Heading className="font-bold text-3xl sm:text-4xl">{t("pause.title")}</Heading>
      <Action
        icon={Play}
        tone="primary"
        shape="wide"
        scanFirst
        className="min-w-72 shrink-0"
        onActivate={() => send({ type: "resume" })}
      >
        {t("pause.carry_on")}
      </Action>
      <fieldset className="mt-8 w-full max-w-lg enlarged:mt-0 enlarged:max-w-4xl">
        <legend className="mb-3 w-full text-muted">{t("pause.reasons")}</legend>
        <div className="grid grid-cols-3 gap-6 max-sm:enlarged:grid-cols-1">
          {REASONS.map(({ reason, icon }) => (
            <Action
              key={reason}
              supporter
              icon={icon}
              onActivate={() => send({ type: "stop", reason })}
            >
              {t(`pause.reason.${reason}`)}
            </Action>
          ))}
        </div>
      </fieldset>
    </div>
  );
}
