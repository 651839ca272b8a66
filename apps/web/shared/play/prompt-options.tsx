import { PROMPT_LEVELS, type PromptLevel } from "@playpath/game-core";
import { useStrings } from "@/shared/speech/strings";
import { PanelGroup, PanelOption } from "./supporter-panel";

interface PromptOptionsProps {
  given: PromptLevel | null | undefined;
  /** Help that the screen has given cannot be taken back. */
  weakest?: PromptLevel | undefined;
  disabled: boolean;
  onGive(level: PromptLevel): void;
}

/** The help that a supporter gave, each kind in plain words and with an example. */
export function PromptOptions(props: PromptOptionsProps) {
  const { given, weakest = "independent", disabled, onGive } = props;
  const t = useStrings();
  return (
    <PanelGroup title={t("panel.prompt")} columns="9.5rem">
      {PROMPT_LEVELS.map((level, strength) => (
        <PanelOption
          key={level}
          aria-label={t(`prompt.${level}`)}
          aria-description={t(`prompt.${level}.example`)}
          aria-pressed={given === level}
          disabled={disabled || strength < PROMPT_LEVELS.indexOf(weakest)}
          onActivate={() => onGive(level)}
        >
          <span className="w-full self-start px-1 text-start">
            {t(`prompt.${level}`)}
            <span className="block font-normal text-xs/tight">{t(`prompt.${level}.example`)}</span>
          </span>
        </PanelOption>
      ))}
    </PanelGroup>
  );
}
