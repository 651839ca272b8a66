import { learnerGroupNameInput, MAX_SELECTION } from "@playpath/clinic/inputs";
import { isolate } from "@playpath/game-core";
import { ActionsMenu, LinkButton, MenuItem } from "@playpath/ui";
import { ListChecks, Pencil, QrCode, Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { useTRPC } from "@/shared/api/trpc";
import { DialogButton, NameDialog } from "@/shared/forms/dialogs";
import { useAction, useSave } from "@/shared/forms/form";
import { linkCardsPath } from "@/shared/staff-pages/learner-paths";
import { ExportButton } from "@/staff/outcomes/exports/export-dialog";
import { AssignTemplateDialog } from "@/staff/programs/templates/assign-dialog";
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

export function NewGroupDialog({ learnerIds, onClose }: { learnerIds: string[]; onClose(): void }) {
  const t = useTranslations("caseload.groups");
  const count = learnerIds.length;
  const create = useSave(useTRPC().caseload.createGroup, {
    done: ({ name }) => t("joined", { count, name: isolate(name) }),
    onSuccess: onClose,
    staysPending: true,
  });
  return (
    <NameDialog
      title={t("new")}
      description={t("newLead", { count })}
      label={t("name")}
      submitLabel={t("create")}
      schema={learnerGroupNameInput}
      saving={create}
      onSubmit={(name) => create.mutate({ name, learnerIds })}
      onClose={onClose}
    />
  );
}

function RenameGroupDialog({ group, onClose }: { group: LearnerGroup; onClose: () => void }) {
  const t = useTranslations();
  const rename = useSave(useTRPC().caseload.renameGroup, {
    onSuccess: onClose,
    staysPending: true,
  });
  return (
    <NameDialog
      title={t("caseload.groups.rename")}
      label={t("caseload.groups.name")}
      schema={learnerGroupNameInput}
      initial={group.name}
      saving={rename}
      onSubmit={(name) => rename.mutate({ groupId: group.id, name })}
      onClose={onClose}
    />
  );
}

/** Adds learners to a group or takes them out, and offers to undo it. */
export function useMembership(groups: readonly LearnerGroup[]) {
  const t = useTranslations("caseload.groups");
  return useAction(useTRPC().caseload.setMembership, {
    done({ length: count }, { groupId, member }) {
      const name = groups.find(({ id }) => id === groupId)?.name ?? "";
      return t(member ? "joined" : "left", { count, name: isolate(name) });
    },
    undo: (learnerIds, { groupId, member }) =>
      learnerIds.length > 0 ? { groupId, learnerIds, member: !member } : undefined,
  });
}

/** What is done alike for a group and for a selection. */
export function ClassActions({ learnerIds }: { learnerIds: string[] }) {
  const t = useTranslations();
  return (
    <>
      <DialogButton
        size="small"
        icon={ListChecks}
        dialog={(onClose) => <AssignTemplateDialog {...{ learnerIds, onClose }} />}
      >
        {t("templates.assign.open")}
      </DialogButton>
      <LinkButton size="small" icon={QrCode} href={linkCardsPath(learnerIds)}>
        {t("caseload.cards.open")}
      </LinkButton>
      <ExportButton size="small" learnerIds={learnerIds} />
    </>
  );
}
