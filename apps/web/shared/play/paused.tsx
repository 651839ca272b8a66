import type { CommonInput } from "@playpath/game-core";
import { BatteryLow, HeartCrack, Play, Stethoscope } from "lucide-react";
import { Action } from "@/shared/access/action";
import { Heading } from "@/shared/access/heading";
import { useStrings } from "@/shared/speech/strings";

const REASONS = [
  { reason: "distress", icon: HeartCrack },
  { reason: "fatigue", icon: BatteryLow },
  { reason: "clinician_stop", icon: Stethoscope },
] as const;

export function Paused({ send }: { send(input: CommonInput): void }) {
  const t = useStrings();
  return (
    <div
      data-paused
      className="flex min-h-full animate-fade-in flex-col items-center justify-center gap-apart text-center"
    >
      <Heading className="font-bold text-3xl sm:text-4xl tight:text-2xl/tight">
        {t("pause.title")}
      </Heading>
      <Action
        icon={Play}
        tone="primary"
        shape="wide"
        scanFirst
        className="min-w-[min(18rem,100%)] shrink-0"
        onActivate={() => send({ type: "resume" })}
      >
        {t("pause.carry_on")}
      </Action>
      <fieldset className="mt-8 tight:mt-0 w-full min-w-0 max-w-lg enlarged:mt-0 enlarged:max-w-4xl">
        <legend className="mb-3 tight:mb-1 w-full text-muted tight:text-sm/tight">
          {t("pause.reasons")}
        </legend>
        <div className="grid grid-cols-[repeat(3,minmax(min-content,1fr))] gap-apart">
          {REASONS.map(({ reason, icon }) => (
            <Action
              key={reason}
              supporter
              icon={icon}
              className="tight:min-h-12 tight:*:hidden"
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
