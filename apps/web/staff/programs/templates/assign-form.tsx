import { Button, DialogActions, Form, Notice } from "@playpath/ui";
import { skipToken, useMutation, useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useTRPC } from "@/shared/api/trpc";
import { DialogButtons } from "@/shared/forms/dialogs";
import { PilotAcknowledgement } from "@/shared/plans/pilot-acknowledgement";
import { Loaded } from "@/shared/staff-pages/loaded";
import { Accounts } from "./accounts";
import { useUnreviewed } from "./use-unreviewed";

interface AssignFormProps {
  templateId: string | undefined;
  learnerIds: string[] | undefined;
  onClose: () => void;
  /** The field that asks for whichever of the two is missing. */
  children: ReactNode;
}

/** Shows what will happen to each learner, and afterwards what did. */
export function AssignForm({ templateId, learnerIds, onClose, children }: AssignFormProps) {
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
        <DialogActions>
          <Button variant="primary" autoFocus onPress={onClose}>
            {t("finish")}
          </Button>
        </DialogActions>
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
        {" "}
        {submitted && hindrance && (
          <Notice tone="danger" className="w-full">
            {t(`hindrances.${hindrance}`)}
          </Notice>
        )}{" "}
      </DialogButtons>
    </Form>
  );
}
