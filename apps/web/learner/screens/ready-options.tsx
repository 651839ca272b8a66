import type { Company } from "@playpath/game-core";
import { HeartHandshake, Square, SquareCheck, Stethoscope, UserRound } from "lucide-react";
import { Action } from "@/shared/access/action";
import { useStrings } from "@/shared/speech/strings";

export interface Circumstances {
  readonly company: Company;
  readonly justTrying: boolean;
}

const COMPANIONS = [
  { company: "clinician", icon: Stethoscope },
  { company: "supporter", icon: HeartHandshake },
  { company: "nobody", icon: UserRound },
] as const;

interface ReadyOptionsProps {
  instructions: string;
  hasPanel: boolean;
  value: Circumstances;
  onChange(value: Circumstances): void;
}

/** The supporter's side of the ready step. All of it can be left alone. */
export function ReadyOptions({ instructions, hasPanel, value, onChange }: ReadyOptionsProps) {
  const t = useStrings();
  return (
    <section aria-labelledby="for-supporter" className="flex flex-col gap-6">
      <div className="flex flex-col gap-2">
        <h2 id="for-supporter" className="font-bold text-xl">
          {t("ready.supporter")}
        </h2>
        {instructions && (
          <p
            dir="auto"
            className="wrap-anywhere whitespace-pre-line rounded-base bg-sunken px-4 py-3 text-lg"
          >
            {instructions}
          </p>
        )}
        {hasPanel && <p className="text-muted">{t("ready.panel_help")}</p>}
      </div>
      <fieldset>
        <legend className="mb-2 font-semibold">{t("ready.company")}</legend>
        <div className="grid grid-cols-3 gap-6 max-sm:enlarged:grid-cols-1">
          {COMPANIONS.map(({ company, icon }) => (
            <Action
              key={company}
              supporter
              icon={icon}
              aria-pressed={value.company === company}
              onActivate={() =>
                onChange({ ...value, company: value.company === company ? "unknown" : company })
              }
            >
              {t(`ready.company.${company}`)}
            </Action>
          ))}
        </div>
      </fieldset>
      <Action
        icon={value.justTrying ? SquareCheck : Square}
        supporter
        shape="wide"
        aria-pressed={value.justTrying}
        onActivate={() => onChange({ ...value, justTrying: !value.justTrying })}
      >
        <span className="min-w-0 grow text-start text-lg">
          {t("ready.just_trying")}{" "}
          <span className="block font-normal text-base text-muted">
            {t("ready.just_trying.help")}
          </span>
        </span>
      </Action>
    </section>
  );
}
