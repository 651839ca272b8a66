import { type ConceptDocument, DRAFT_LIMITS, type DraftStep } from "@playpath/clinic/inputs";
import { stringKey } from "@playpath/game-core/language";
import { Button, Card, IconButton } from "@playpath/ui";
import { ArrowUp, Plus, Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { fieldId, lineAt, useConceptDraft } from "../draft/open-draft";
import { ConceptsField } from "./fields";
import { PictureSlot, useRemoval, useSingleSlot } from "./picture-slot";

function addStep({ routine: { steps } }: ConceptDocument): void {
  const last = steps.at(-1);
  let number = steps.length + 1;
  while (steps.some(({ key }) => key === `step_${number}`)) number += 1;
  if (last) steps.push({ ...structuredClone(last), key: `step_${number}`, scene: null });
}

function Step({ step, at }: { step: DraftStep; at: number }) {
  const t = useTranslations("studio");
  const { draft, document, change } = useConceptDraft();
  const remove = useRemoval();
  const number = at + 1;
  const sentence = stringKey.routineStep(draft.key, step.key);
  const amend = (more: Partial<DraftStep>) => (one: ConceptDocument) => {
    one.routine.steps = one.routine.steps.map((old) =>
      old.key === step.key ? { ...old, ...more } : old,
    );
  };

  function drop({ routine, words }: ConceptDocument): void {
    routine.steps.splice(at, 1);
    for (const lines of Object.values(words)) delete lines[sentence];
  }
  function restore(one: ConceptDocument): void {
    one.routine.steps = one.routine.steps
      .filter(({ key }) => key !== step.key)
      .toSpliced(at, 0, step);
    for (const [group, lines] of Object.entries(document.words)) {
      Object.assign(lineAt(one, { group, stringKey: sentence }), lines[sentence]);
    }
  }

  const sceneSlot = useSingleSlot("scene", step.scene, (scene) => amend({ scene }));
  const said = document.words.en?.[sentence]?.text;
  return (
    <li
      id={fieldId({ section: "routine", key: step.key })}
      className="border-t py-4 first:border-t-0 first:pt-0"
    >
      <h3 className="font-bold">{t("routine.step", { number })}</h3>
      <p className="mb-3 text-muted text-sm">{said ? <q>{said}</q> : t("routine.unwritten")}</p>
      <div className="grid gap-4 sm:grid-cols-2">
        <PictureSlot
          shape="scene"
          name={t("routine.scene", { number })}
          guidance={t(step.scene ? "routine.sceneGuidance" : "routine.borrowed")}
          {...sceneSlot}
        />
        <ConceptsField
          label={t("routine.alternatives")}
          hint={t("routine.alternativesHint")}
          value={step.alternatives}
          onChange={(alternatives) => change(amend({ alternatives }))}
        />
      </div>
      {document.routine.steps.length > 1 && (
        <div className="flex justify-end">
          {at > 0 && (
            <IconButton
              size="small"
              icon={ArrowUp}
              label={t("routine.earlier", { number })}
              onPress={() =>
                change(({ routine: { steps } }) => steps.splice(at - 1, 0, ...steps.splice(at, 1)))
              }
            />
          )}
          <IconButton
            size="small"
            icon={Trash2}
            label={t("routine.remove", { number })}
            onPress={() => remove(t("routine.removed"), drop, restore)}
          />
        </div>
      )}
    </li>
  );
}

export function RoutineSection() {
  const t = useTranslations("studio.routine");
  const { document, change } = useConceptDraft();
  const { steps } = document.routine;
  return (
    <Card title={t("title")} description={t("lead")}>
      <ol>
        {steps.map((step, at) => (
          <Step key={step.key} {...{ step, at }} />
        ))}
      </ol>
      {steps.length < DRAFT_LIMITS.steps && (
        <Button size="small" icon={Plus} onPress={() => change(addStep)}>
          {t("add")}
        </Button>
      )}
    </Card>
  );
}
