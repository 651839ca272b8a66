import {
  type ConceptSettings,
  excludedAmong,
  INSTRUCTION_FORMS,
  SCREEN_PROMPTS,
  SETTINGS_LIMITS,
  showsExcluded,
  type TemplateName,
} from "@playpath/game-core/language";
import {
  Badge,
  Button,
  Checkbox,
  Dialog,
  EmptyCard,
  LinkButton,
  NumberField,
  Select,
  Switch,
} from "@playpath/ui";
import { Images, ZoomIn } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { type Concept, type Library, TeachingPictures, useLibrary } from "@/shared/content/library";
import { type Learner, type Safeguards, useNeeds } from "@/shared/learners/learner";
import { type EditorProps, PlanForm } from "@/shared/plans/plan-form";
import { Loaded } from "@/shared/staff-pages/load-states";
import {
  type Choices,
  ConceptGallery,
  choicesFrom,
  conceptsShown,
  GamePicker,
  settingsFrom,
} from "./pickers";

export function ConceptEditor(props: EditorProps) {
  return (
    <Loaded query={useLibrary()} skeleton="h-96">
      {(library) => <LibraryForm {...props} library={library} />}
    </Loaded>
  );
}

interface ConceptFormProps extends EditorProps {
  library: Library;
  safeguards?: Safeguards;
}

function LibraryForm(props: ConceptFormProps) {
  const t = useTranslations("assignConcepts.gallery");
  const { library, learner } = props;
  if (library.concepts.length === 0) {
    const action = <LinkButton href="/content">{t("emptyAction")}</LinkButton>;
    return (
      <EmptyCard icon={Images} title={t("emptyTitle")} action={action}>
        {t("emptyBody")}
      </EmptyCard>
    );
  }
  return learner ? <LearnerConceptForm {...props} learner={learner} /> : <ConceptForm {...props} />;
}

function LearnerConceptForm(props: ConceptFormProps & { learner: Learner }) {
  return (
    <Loaded query={useNeeds(props.learner.id)} skeleton="h-96">
      {({ safeguards }) => <ConceptForm {...props} safeguards={safeguards} />}
    </Loaded>
  );
}

function ConceptForm({ library, safeguards, ...props }: ConceptFormProps) {
  const t = useTranslations("assignConcepts");
  const { concepts } = library;
  const excluded = safeguards ? excludedAmong(safeguards, concepts) : [];
  const allowed = concepts
    .filter(({ key }) => !excluded.includes(key))
    .map((concept) => ({
      ...concept,
      pictures: concept.pictures.filter(({ alsoShows }) => !showsExcluded(alsoShows, excluded)),
    }));
  const [choices, setChoices] = useState(() => {
    const saved = choicesFrom(props.saved?.settings as ConceptSettings | undefined);
    // A concept that has left the library has no tile, so it could never be unticked.
    return {
      ...saved,
      targets: saved.targets.filter((target) => concepts.some(({ key }) => key === target)),
    };
  });
  const choose = (change: Partial<Choices>) => setChoices((before) => ({ ...before, ...change }));
  const { targets, templates } = choices;

  const { max } = SETTINGS_LIMITS.targets;
  const tooMany = targets.length > max ? t("gallery.tooMany", { max }) : undefined;
  const targetsFault = targets.length === 0 ? t("gallery.need") : tooMany;
  const gamesFault = templates.length === 0 ? t("picker.need") : undefined;

  const shown = conceptsShown(targets, allowed);

  return (
    <PlanForm
      {...props}
      settings={targetsFault ? [] : settingsFrom(choices)}
      shows={allowed.flatMap(({ key }) => (shown.has(key) ? { kind: "concept", key } : []))}
      preview={
        <Preview
          games={settingsFrom(choices).map(({ template }) => template)}
          concepts={targets.flatMap((target) => allowed.filter(({ key }) => key === target))}
        />
      }
      advanced={<AdvancedSettings choices={choices} onChange={choose} />}
    >
      {(submitted) => (
        <>
          <ConceptGallery
            concepts={concepts}
            allowed={allowed}
            language={props.learner?.language}
            value={targets}
            onChange={(targets) => choose({ targets })}
            error={submitted ? targetsFault : undefined}
          />
          <GamePicker
            value={templates}
            onChange={(templates) => choose({ templates })}
            isFixed={props.saved !== undefined}
            error={submitted ? gamesFault : undefined}
          />
        </>
      )}
    </PlanForm>
  );
}

function Preview({ concepts, games }: { concepts: Concept[]; games: TemplateName[] }) {
  const t = useTranslations("assignConcepts");
  const names = useTranslations("gameTemplates");
  const [enlarged, setEnlarged] = useState(false);
  if (concepts.length === 0) {
    return (
      <p className="rounded-base border border-line-strong/60 border-dashed px-4 py-8 text-center text-muted text-sm">
        {t("preview.empty")}
      </p>
    );
  }

  const pictures = (
    <div className="flex flex-col gap-3">
      {concepts.map((concept) => (
        <div key={concept.key}>
          <h3 className="mb-1 font-semibold text-sm">{concept.label}</h3>
          <TeachingPictures concept={concept} />
        </div>
      ))}
    </div>
  );
  return (
    <div>
      <div className="mb-3 flex flex-wrap gap-1.5">
        {games.map((game) => (
          <Badge key={game} tone="primary">
            {names(`${game}.name`)}
          </Badge>
        ))}
      </div>
      {pictures}
      <Button
        variant="quiet"
        size="small"
        icon={ZoomIn}
        onPress={() => setEnlarged(true)}
        className="-ms-3 mt-2 -mb-2"
      >
        {t("preview.enlarge")}
      </Button>
      {enlarged && (
        <Dialog
          size="large"
          isDismissable
          title={t("preview.pictures")}
          description={t("preview.hidden")}
          onClose={() => setEnlarged(false)}
        >
          {pictures}
        </Dialog>
      )}
    </div>
  );
}

const { fieldSize: FIELD, responseWindowMs: WINDOW, trials: TRIALS } = SETTINGS_LIMITS;
const FIELD_SIZES = Array.from({ length: FIELD.max - FIELD.min + 1 }, (_, at) => FIELD.min + at);
const FOLLOWS_LEVEL = "level";
const FIRST_WINDOW_MS = 15_000;

interface AdvancedSettingsProps {
  choices: Choices;
  onChange: (change: Partial<Choices>) => void;
}

function AdvancedSettings({ choices, onChange }: AdvancedSettingsProps) {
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
