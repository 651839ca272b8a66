import { isolate } from "@playpath/game-core";
import { Button, IconButton, Menu, MenuItem, useToast } from "@playpath/ui";
import { useMutation } from "@tanstack/react-query";
import { Ellipsis, Pencil, Trash2, Users } from "lucide-react";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { useTRPC } from "@/shared/api/trpc";
import { useFailureToast } from "@/shared/staff-pages/failure";
import { AssignTemplateDialog } from "./assign-dialog";
import { RenameTemplateDialog } from "./name-dialogs";
import { TEMPLATES_PATH } from "./paths";
import type { Template } from "./template-gate";

export function TemplateActions({ template, size }: { template: Template; size?: "small" }) {
  const t = useTranslations("templates");
  const common = useTranslations("common");
  const router = useRouter();
  const toast = useToast();
  const onError = useFailureToast();
  const [dialog, setDialog] = useState<"assign" | "rename">();
  const close = () => setDialog(undefined);
  const { id: templateId, name } = template;
  const { setDeleted } = useTRPC().templates;
  const restore = useMutation(setDeleted.mutationOptions({ onError }));
  const remove = useMutation(
    setDeleted.mutationOptions({
      onError,
      onSuccess() {
        const run = () => restore.mutateAsync({ templateId, deleted: false });
        toast({
          message: t("deleted", { name: isolate(name) }),
          action: { label: common("undo"), run },
        });
        router.replace(TEMPLATES_PATH);
        document.querySelector("main")?.focus();
      },
    }),
  );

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
      <Menu
        trigger={
          <IconButton
            size={size}
            icon={Ellipsis}
            label={t("menu", { name: isolate(name) })}
            isPending={remove.isPending}
          />
        }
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
      </Menu>
      {dialog === "assign" && <AssignTemplateDialog templateId={templateId} onClose={close} />}
      {dialog === "rename" && <RenameTemplateDialog template={template} onClose={close} />}
    </>
  );
}
