import { templateNameInput } from "@playpath/clinic/inputs";
import { isolate } from "@playpath/game-core";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import { ConflictNotice } from "@/shared/conflicts/conflict-notice";
import { NameDialog } from "@/shared/forms/dialogs";
import { useSave } from "@/shared/forms/saving";
import { templatePath } from "./paths";
import type { Template } from "./template-gate";
import { useTemplateEdit } from "./use-template-edit";

interface NewTemplateDialogProps {
  /** The learner whose program it copies. */
  fromLearnerId?: string;
  onClose: () => void;
}

export function NewTemplateDialog({ fromLearnerId, onClose }: NewTemplateDialogProps) {
  const t = useTranslations("templates");
  const router = useRouter();
  const create = useSave(useTRPC().templates.create, {
    done: ({ name }) => (fromLearnerId ? t("copy.done", { name: isolate(name) }) : ""),
    onSuccess: ({ id }) => router.push(templatePath(id)),
    staysPending: true,
  });
  return (
    <NameDialog
      title={t(fromLearnerId ? "copy.open" : "new")}
      description={t(fromLearnerId ? "copy.lead" : "newLead")}
      label={t("name")}
      submitLabel={t("create")}
      schema={templateNameInput}
      saving={create}
      onSubmit={(name) => create.mutate({ name, fromLearnerId })}
      onClose={onClose}
    />
  );
}

export function RenameTemplateDialog({
  template,
  onClose,
}: {
  template: Template;
  onClose: () => void;
}) {
  const t = useTranslations();
  const edit = useTemplateEdit(template, ({ name }) => ({ name }));
  const rename = useSave(useTRPC().templates.revise, {
    onSuccess: onClose,
    edit,
    staysPending: true,
  });
  return (
    <NameDialog
      title={t("templates.rename")}
      label={t("templates.name")}
      submitLabel={t("common.save")}
      schema={templateNameInput}
      initial={template.name}
      saving={rename}
      notice={(typed) => <ConflictNotice edit={edit} mine={typed} className="mb-4" />}
      onSubmit={(name) => {
        const { values, version } = edit.prepare({ name });
        rename.mutate({ ...values, templateId: template.id, revision: version.revision });
      }}
      onClose={onClose}
    />
  );
}
