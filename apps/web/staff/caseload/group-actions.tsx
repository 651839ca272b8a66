import { MAX_SELECTION } from "@playpath/clinic/inputs";
import { isolate } from "@playpath/game-core";
import { ActionsMenu, MenuItem } from "@playpath/ui";
import { Pencil, Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { useTRPC } from "@/shared/api/trpc";
import { useAction } from "@/shared/forms/saving";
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
  const [renaming, setRenaming] = useState(false);
  const { id: groupId, name } = group;
  const remove = useAction(useTRPC().caseload.setGroupDeleted, {
    done: t("groups.deleted", { name: isolate(name) }),
    undo: (_answer, sent) => ({ ...sent, deleted: false }),
    onSuccess: onDeleted,
  });
  const count = members.size;

  return (
    <>
      <p className="wrap-anywhere text-muted text-sm">
        {count > MAX_SELECTION
          ? t("select.tooMany", { max: MAX_SELECTION })
          : t("groups.whole", { count, name: isolate(name) })}
      </p>
      {count > 0 && count <= MAX_SELECTION && <ClassActions learnerIds={members.learnerIds} />}
      <ActionsMenu
        size="small"
        label={t("groups.menu", { name: isolate(name) })}
        isPending={remove.isPending}
      >
        <MenuItem icon={Pencil} onAction={() => setRenaming(true)}>
          {t("groups.rename")}
        </MenuItem>
        <MenuItem icon={Trash2} danger onAction={() => remove.mutate({ groupId, deleted: true })}>
          {t("groups.delete")}
        </MenuItem>
      </ActionsMenu>
      {renaming && <RenameGroupDialog group={group} onClose={() => setRenaming(false)} />}
    </>
  );
}
