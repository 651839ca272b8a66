import { DOSE_LIMITS, type PlanInput, planInput } from "@playpath/clinic/inputs";
import { Button, Card, Disclosure, Form, LinkButton, NumberField, TextField } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import type { Outputs } from "@/shared/api/trpc";
import { ConflictNotice } from "@/shared/conflicts/conflict-notice";
import type { SharedEdit } from "@/shared/conflicts/shared-edit";
import { type Saving, useDraft } from "@/shared/forms/form";
import type { Learner } from "@/shared/learners/learner";
import { FailureNotice } from "@/shared/staff-pages/load-states";
import { PilotAcknowledgement, type Shown, usePilot } from "./pilots";

export type Assignment = Outputs["programs"]["get"][number];

export interface SavedPlan extends PlanInput {
  settings: object;
}

/** Where an editor's plans go: into a learner's program, or into a template. */
export interface PlanDestination {
  save: (plans: PlanInput[], acknowledgePilot: boolean) => void;
  submitLabel: (count: number) => string;
  saving: Saving;
  /** Where Cancel leads. */
  back: string;
  /** Present when a colleague could save first. */
  edit?: SharedEdit;
}

export interface EditorProps {
  /** Absent in a template, which is for any learner. */
  learner?: Learner;
  /** Absent when planning anew. */
  saved?: SavedPlan;
  /** The learner's assignment that follows the saved plan. */
  assignment?: Assignment;
  destination: PlanDestination;
}

const USUAL_PRACTICE = { timesPerDay: 1, daysPerWeek: 5, dailyMaximum: 3, instructions: "" };
const DOSE_FIELDS = ["timesPerDay", "daysPerWeek", "dailyMaximum"] as const;

interface PlanFormProps extends EditorProps {
  /** The settings of each assignment to make. Empty while the activity's own fields are at fault. */
  settings: object[];
  /** The rules or concepts that it would play, whose sign-offs decide whether it is a pilot. */
  shows: readonly Shown[];
  preview: ReactNode;
  advanced: ReactNode;
  /** Keeps the advanced settings from being folded away over a fault. */
  advancedAtFault?: boolean;
  /** The activity's own fields, which show their faults once the form has been `submitted`. */
  children: (submitted: boolean) => ReactNode;
}

/** What every activity's editor shares: the dose, the instructions, the pilot rule and saving. */
export function PlanForm({
  learner,
  saved,
  assignment,
  destination,
  settings,
  shows,
  preview,
  advanced,
  advancedAtFault = false,
  children,
}: PlanFormProps) {
  const t = useTranslations("programs.plan");
  const common = useTranslations("common");
  const draft = useDraft(planInput, { ...USUAL_PRACTICE, ...saved, settings: null });
  const [acknowledged, setAcknowledged] = useState(false);
  const [unfolded, setUnfolded] = useState(false);
  const { save, saving, edit } = destination;
  const locale = learner ? [{ kind: "locale", key: learner.language } as const] : [];
  const { pilot, unreviewed, forbidden } = usePilot([...shows, ...locale]);
  // A template is acknowledged when it is assigned.
  const asksForPilot =
    pilot && !forbidden && learner !== undefined && !assignment?.pilotAcknowledged;
  const unacknowledged = asksForPilot && !acknowledged;

  const { timesPerDay, daysPerWeek, dailyMaximum, instructions } = draft.values;
  const typed = {
    settings: settings[0] ?? {},
    timesPerDay,
    daysPerWeek,
    dailyMaximum,
    instructions,
  };

  const submit = () =>
    draft.submit((practice) => {
      if (saving.isPending || unacknowledged || settings.length === 0) return;
      save(
        settings.map((each) => ({ ...practice, settings: each })),
        acknowledged,
      );
    });

  return (
    <Form
      onSubmit={submit}
      className="grid items-start gap-6 md:grid-cols-[1fr_18rem] xl:grid-cols-[1fr_20rem]"
    >
      <div className="@container flex min-w-0 flex-col gap-6">
        {edit && <ConflictNotice edit={edit} mine={typed} />}
        {children(draft.submitted)}
        <Card title={t("practice")}>
          <div className="grid @sm:grid-cols-3 grid-cols-2 gap-3">
            {DOSE_FIELDS.map((name) => (
              <NumberField
                key={name}
                {...draft.field(name)}
                label={t(name)}
                minValue={1}
                maxValue={DOSE_LIMITS[name]}
                step={1}
              />
            ))}
          </div>
          <TextField
            {...draft.field("instructions")}
            label={common("optional", { label: t("instructions") })}
            hint={t("instructionsHint")}
            rows={2}
            className="mt-4"
          />
          <Disclosure
            title={t("advanced")}
            isExpanded={unfolded}
            onExpandedChange={(wanted) => setUnfolded(wanted || advancedAtFault)}
            className="mt-4 border-t pt-4"
          >
            {advanced}
          </Disclosure>
        </Card>
      </div>

      <Card
        title={t("preview")}
        className="md:sticky md:top-6 md:max-h-[calc(100dvh-7rem)] lg:max-h-[calc(100dvh-3rem)] md:overflow-y-auto md:p-5"
      >
        <div className="flex flex-col gap-4">
          {preview}
          {learner && pilot && (
            <PilotAcknowledgement
              {...{ unreviewed, forbidden }}
              asks={asksForPilot}
              isSelected={acknowledged}
              onChange={setAcknowledged}
              error={draft.submitted && unacknowledged ? t("needAcknowledgement") : undefined}
            />
          )}
          <FailureNotice error={saving.error} />
          <div className="flex gap-2">
            <Button
              type="submit"
              variant="primary"
              isPending={saving.isPending}
              className="flex-1 px-2!"
            >
              {destination.submitLabel(settings.length)}
            </Button>
            <LinkButton href={destination.back} variant="plain" className="px-3!">
              {common("cancel")}
            </LinkButton>
          </div>
        </div>
      </Card>
    </Form>
  );
}
