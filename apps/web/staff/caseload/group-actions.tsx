import { MAX_SELECTION } from "@playpath/clinic/inputs";
import { isolate } from "@playpath/game-core";
import { IconButton, Menu, MenuItem, useToast } from "@playpath/ui";
import { useMutation } from "@tanstack/react-query";
import { Ellipsis, Pencil, Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { useTRPC } from "@/shared/api/trpc";
import { useFailureToast } from "@/shared/staff-pages/failure";
import { ClassActions } from "./class-actions";
import { RenameGroupDialog } from "./group-dialogs";
import type { Caseload, LearnerGroup } from "./view";

interface GroupActionsProps {
  group: LearnerGroup;
  members: Caseload["members"];
  onDeleted: () => void;
}

export function GroupActions({ group, members, onDeleted }: GroupActionsProps) {
  const t = useTranslations("caseload");
  const common = useTranslations("common");
  const toast = useToast();
  const onError = useFailureToast();
  const [renaming, setRenaming] = useState(false);
  const { id: groupId, name } = group;
  const { setGroupDeleted } = useTRPC().caseload;
  const restore = useMutation(setGroupDeleted.mutationOptions({ onError }));
  const remove = useMutation(
    setGroupDeleted.mutationOptions({
      onError,
      onSuccess() {
        const run = () => restore.mutateAsync({ groupId, deleted: false });
        toast({
          message: t("groups.deleted", { name: isolate(name) }),
          action: { label: common("undo"), run },
        });
        onDeleted();
      },
    }),
  );
  const count = members.size;

  return (
    <>
      <p className="wrap-anywhere text-muted text-sm">
        {count > MAX_SELECTION
          ? t("select.tooMany", { max: MAX_SELECTION })
          : t("groups.whole", { count, name: isolate(name) })}
      </p>
      {count > 0 && count <= MAX_SELECTION && <ClassActions learnerIds={members.learnerIds} />}
      <Menu
        trigger={
          <IconButton
            size="small"
            icon={Ellipsis}
            label={t("groups.menu", { name: isolate(name) })}
            isPending={remove.isPending}
          />
        }
      >
        <MenuItem icon={Pencil} onAction={() => setRenaming(true)}>
          {t("groups.rename")}
        </MenuItem>
        <MenuItem icon={Trash2} danger onAction={() => remove.mutate({ groupId, deleted: true })}>
          {t("groups.delete")}
        </MenuItem>
      </Menu>
      {renaming && <RenameGroupDialog group={group} onClose={() => setRenaming(false)} />}
    </>
  );
}
