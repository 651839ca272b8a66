import { templateNameInput } from "@playpath/clinic/inputs";
import { isolate } from "@playpath/game-core";
import { ActionsMenu, Button, MenuItem } from "@playpath/ui";
import { Pencil, Trash2, Users } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { useTRPC } from "@/shared/api/trpc";
import { ConflictNotice } from "@/shared/conflicts/conflict-notice";
import { NameDialog } from "@/shared/forms/dialogs";
import { useAction, useSave } from "@/shared/forms/form";
import { focusPage } from "@/shared/staff-pages/arrival";
import { AssignTemplateDialog } from "./assign-dialog";
import { TEMPLATES_PATH, type Template, templatePath, useTemplateEdit } from "./template";

export function TemplateActions({ template, size }: { template: Template; size?: "small" }) {
  const t = useTranslations("templates");
  const router = useRouter();
  const [dialog, setDialog] = useState<"assign" | "rename">();
  const close = () => setDialog(undefined);
  const { id: templateId, name } = template;
  const remove = useAction(useTRPC().templates.setDeleted, {
    done: t("deleted", { name: isolate(name) }),
    undo: () => ({ templateId, deleted: false }),
    onSuccess() {
      router.replace(TEMPLATES_PATH);
      focusPage();
    },
  });

  return (
    <>
      {template.items.length > 0 && (
        <Button
          size={size}
          variant={size ? "secondary" : "primary"}
          icon={Users}
          aria-label={t("assign.named", { name: isolate(name) })}
          onPress={() => setDialog("assign")}
        >
          {t("assign.short")}
        </Button>
      )}
      <ActionsMenu
        size={size}
        label={t("menu", { name: isolate(name) })}
        isPending={remove.isPending}
      >
        <MenuItem icon={Pencil} onAction={() => setDialog("rename")}>
          {t("rename")}
        </MenuItem>
        <MenuItem
          icon={Trash2}
          danger
          onAction={() => remove.mutate({ templateId, deleted: true })}
        >
          {t("delete")}
        </MenuItem>
      </ActionsMenu>
      {dialog === "assign" && <AssignTemplateDialog templateId={templateId} onClose={close} />}
      {dialog === "rename" && <RenameTemplateDialog template={template} onClose={close} />}
    </>
  );
}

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

function RenameTemplateDialog({ template, onClose }: { template: Template; onClose: () => void }) {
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
