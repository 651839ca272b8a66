import { MAX_SELECTION } from "@playpath/clinic/inputs";
import { Dialog, Form, Notice, Select } from "@playpath/ui";
import { skipToken, useMutation, useQuery } from "@tanstack/react-query";
import Link from "next/link";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useTRPC } from "@/shared/api/trpc";
import { DialogButtons, DialogDone } from "@/shared/forms/dialogs";
import { PilotAcknowledgement } from "@/shared/plans/pilots";
import { Loaded } from "@/shared/staff-pages/load-states";
import { Accounts, useUnreviewed } from "./accounts";
import { TEMPLATES_PATH } from "./template";

type Given =
  { templateId: string; learnerIds?: never } | { learnerIds: string[]; templateId?: never };

/** Given a template, it asks for learners; given learners, for a template. */
export function AssignTemplateDialog({ onClose, ...given }: Given & { onClose: () => void }) {
  const t = useTranslations();
  const [templateId, setTemplateId] = useState(given.templateId);
  const [learnerIds, setLearnerIds] = useState(given.learnerIds);
  return (
    <Dialog
      title={t("templates.assign.open")}
      description={t("templates.assign.lead")}
      onClose={onClose}
    >
      <AssignForm templateId={templateId} learnerIds={learnerIds} onClose={onClose}>
        {given.templateId ? (
          <GroupChoice onChange={setLearnerIds} />
        ) : (
          <TemplateChoice value={templateId} onChange={setTemplateId} />
        )}
      </AssignForm>
    </Dialog>
  );
}

interface AssignFormProps {
  templateId: string | undefined;
  learnerIds: string[] | undefined;
  onClose: () => void;
  /** The field that asks for whichever of the two is missing. */
  children: ReactNode;
}

/** Shows what will happen to each learner, and afterwards what did. */
function AssignForm({ templateId, learnerIds, onClose, children }: AssignFormProps) {
  const t = useTranslations("templates.assign");
  const pilot = useTranslations("programs.plan");
  const { templates } = useTRPC();
  const [acknowledged, setAcknowledged] = useState(false);
  const [submitted, setSubmitted] = useState(false);
  const assign = useMutation(templates.assign.mutationOptions());
  const asked = templateId && learnerIds ? { templateId, learnerIds } : undefined;
  const check = useQuery(
    templates.check.queryOptions(asked ?? skipToken, {
      // It rests while assigning, and looks again after a failure.
      enabled: asked !== undefined && (assign.isIdle || assign.isError),
      gcTime: 0,
    }),
  );
  const unreviewed = useUnreviewed(check.data);

  if (assign.data) {
    return (
      <>
        <Accounts {...assign.data} done />
        <DialogDone label={t("finish")} autoFocus onPress={onClose} />
      </>
    );
  }

  const takers = check.data?.accounts.filter(({ status }) => status === "takes") ?? [];
  const isPilot = takers.some((account) => account.pilot);
  const unacknowledged = isPilot && !acknowledged;
  const hindrance =
    (!asked && "unchosen") || (!check.data && "unchecked") || (takers.length === 0 && "nobody");
  function submit() {
    setSubmitted(true);
    if (!asked || !check.data || hindrance || unacknowledged || assign.isPending) return;
    const { revision } = check.data.template;
    assign.mutate({ ...asked, revision, acknowledgePilot: isPilot });
  }

  return (
    <Form onSubmit={submit}>
      <div className="flex flex-col gap-4">
        {children}
        <div aria-live="polite" className="empty:hidden">
          {asked && (
            <Loaded query={check} skeleton="h-24">
              {(checked) => <Accounts {...checked} />}
            </Loaded>
          )}
        </div>
        {isPilot && (
          <PilotAcknowledgement
            unreviewed={unreviewed}
            forbidden={false}
            isSelected={acknowledged}
            onChange={setAcknowledged}
            error={submitted && unacknowledged ? pilot("needAcknowledgement") : undefined}
          />
        )}
      </div>
      <DialogButtons
        submitLabel={t("submit", { count: takers.length })}
        saving={assign}
        onClose={onClose}
      >
        {submitted && hindrance && (
          <Notice tone="danger" className="w-full">
            {t(`hindrances.${hindrance}`)}
          </Notice>
        )}
      </DialogButtons>
    </Form>
  );
}

interface TemplateChoiceProps {
  value: string | undefined;
  onChange: (templateId: string) => void;
}

function TemplateChoice({ value, onChange }: TemplateChoiceProps) {
  const t = useTranslations("templates");
  return (
    <Loaded query={useQuery(useTRPC().templates.list.queryOptions())} skeleton="h-18">
      {(templates) => {
        const options = templates
          .filter(({ items }) => items.length > 0)
          .map(({ id, name, items }) => ({
            value: id,
            label: name,
            hint: t("count", { count: items.length }),
          }));
        return options.length > 0 ? (
          <Select
            label={t("assign.template")}
            placeholder={t("assign.chooseTemplate")}
            options={options}
            value={value ?? null}
            onChange={onChange}
          />
        ) : (
          <Notice
            title={t("assign.none")}
            button={{ label: t("assign.make"), href: TEMPLATES_PATH }}
          />
        );
      }}
    </Loaded>
  );
}

function GroupChoice({ onChange }: { onChange: (learnerIds: string[] | undefined) => void }) {
  const t = useTranslations();
  const [chosen, setChosen] = useState<string | null>(null);
  return (
    <Loaded query={useQuery(useTRPC().caseload.cohorts.queryOptions())} skeleton="h-18">
      {({ groups, noProgram, everyone }) => {
        const options = [
          ...groups.map(({ id, name, ...cohort }) => ({ value: id, label: name, ...cohort })),
          { value: "no_program", label: t("templates.assign.noProgram"), ...noProgram },
          { value: "everyone", label: t("templates.assign.everyone"), ...everyone },
        ].map(({ size, ...option }) => {
          const fault =
            (size === 0 && t("templates.assign.nobody")) ||
            (size > MAX_SELECTION && t("caseload.select.tooMany", { max: MAX_SELECTION })) ||
            undefined;
          return { ...option, fault, hint: t("caseload.count", { count: size }) };
        });
        const optionOf = (value: string | null) => options.find((option) => option.value === value);
        return (
          <Select
            label={t("templates.assign.to")}
            placeholder={t("templates.assign.chooseGroup")}
            hint={t.rich("templates.assign.pick", {
              link: (words) => (
                <Link href="/learners" className="text-primary underline">
                  {words}
                </Link>
              ),
            })}
            error={optionOf(chosen)?.fault}
            options={options}
            value={chosen}
            onChange={(value) => {
              setChosen(value);
              onChange(optionOf(value)?.fault ? undefined : optionOf(value)?.learnerIds);
            }}
          />
        );
      }}
    </Loaded>
  );
}
