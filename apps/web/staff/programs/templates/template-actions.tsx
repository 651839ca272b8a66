import { isolate } from "@playpath/game-core";
import { ActionsMenu, Button, MenuItem } from "@playpath/ui";
import { Pencil, Trash2, Users } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { useTRPC } from "@/shared/api/trpc";
import { useAction } from "@/shared/forms/saving";
import { focusPage } from "@/shared/staff-pages/use-arrival";
import { AssignTemplateDialog } from "./assign-dialog";
import { RenameTemplateDialog } from "./name-dialogs";
import { TEMPLATES_PATH } from "./paths";
import type { Template } from "./template-gate";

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
