import { Dialog } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { AssignForm } from "./assign-form";
import { GroupChoice, TemplateChoice } from "./choices";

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
