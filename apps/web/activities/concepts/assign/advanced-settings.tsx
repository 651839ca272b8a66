import { INSTRUCTION_FORMS, SCREEN_PROMPTS, SETTINGS_LIMITS } from "@playpath/game-core/language";
import { Checkbox, NumberField, Select, Switch } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { type Choices, settingsFrom } from "./choices";

const { fieldSize: FIELD, responseWindowMs: WINDOW, trials: TRIALS } = SETTINGS_LIMITS;
const FIELD_SIZES = Array.from(
  { length: FIELD.max - FIELD.min + 1 },
  (_, index) => FIELD.min + index,
);
const FOLLOWS_LEVEL = "level";
const FIRST_WINDOW_MS = 15_000;

interface AdvancedSettingsProps {
  choices: Choices;
  onChange: (change: Partial<Choices>) => void;
}

export function AdvancedSettings({ choices, onChange }: AdvancedSettingsProps) {
  const t = useTranslations("assignConcepts.settings");
  const games = useTranslations("gameTemplates");
  const { fieldSize, responseWindowMs, instructionForm, prompts, identicalMatch } = choices;

  return (
    <div className="flex flex-col gap-6">
      <div className="grid @xl:grid-cols-3 grid-cols-2 gap-3 empty:hidden">
        {settingsFrom(choices).map(({ template, trials }) => (
          <NumberField
            key={template}
            label={t("trials", { game: games(`${template}.name`) })}
            value={trials}
            onChange={(count) => onChange({ trials: { ...choices.trials, [template]: count } })}
            minValue={TRIALS.min}
            maxValue={TRIALS.max}
            step={1}
          />
        ))}
      </div>

      <div className="grid @xl:grid-cols-2 gap-x-3 gap-y-6">
        <Select<number | typeof FOLLOWS_LEVEL>
          label={t("fieldSize")}
          hint={fieldSize === 1 && t("errorless")}
          value={fieldSize ?? FOLLOWS_LEVEL}
          onChange={(size) => onChange({ fieldSize: size === FOLLOWS_LEVEL ? null : size })}
          options={[
            { value: FOLLOWS_LEVEL, label: t("followsLevel") },
            ...FIELD_SIZES.map((count) => ({ value: count, label: t("cards", { count }) })),
          ]}
        />
        <Select
          label={t("instructionForm")}
          hint={instructionForm === "picture" && t("pictureIsMatching")}
          value={instructionForm}
          onChange={(form) => onChange({ instructionForm: form })}
          options={INSTRUCTION_FORMS.map((value) => ({ value, label: t(`forms.${value}`) }))}
        />
      </div>

      <fieldset>
        <legend className="font-semibold text-sm">{t("prompts")}</legend>
        <p className="mb-2 text-muted text-sm">{t("promptsHint")}</p>
        <div className="grid @xl:grid-cols-3 grid-cols-2 gap-1">
          {SCREEN_PROMPTS.map((prompt) => (
            <Checkbox
              key={prompt}
              label={t(`promptNames.${prompt}`)}
              isSelected={prompts.includes(prompt)}
              onChange={(ticked) =>
                onChange({
                  prompts: SCREEN_PROMPTS.filter((each) =>
                    each === prompt ? ticked : prompts.includes(each),
                  ),
                })
              }
            />
          ))}
        </div>
      </fieldset>

      <div>
        <Switch
          label={t("timed")}
          hint={t("timedHint")}
          isSelected={responseWindowMs !== null}
          onChange={(timed) => onChange({ responseWindowMs: timed ? FIRST_WINDOW_MS : null })}
        />
        {responseWindowMs !== null && (
          <NumberField
            label={t("seconds")}
            value={responseWindowMs / 1000}
            onChange={(seconds) => onChange({ responseWindowMs: Math.round(seconds * 1000) })}
            minValue={WINDOW.min / 1000}
            maxValue={WINDOW.max / 1000}
            className="ms-13 mt-3 max-w-44"
          />
        )}
      </div>

      <Switch
        label={t("identical")}
        hint={t("identicalHint")}
        isSelected={identicalMatch}
        onChange={(identical) => onChange({ identicalMatch: identical })}
      />
    </div>
  );
}
