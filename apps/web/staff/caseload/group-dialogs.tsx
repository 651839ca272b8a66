import { learnerGroupNameInput } from "@playpath/clinic/inputs";
import { isolate } from "@playpath/game-core";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import { NameDialog } from "@/shared/forms/dialogs";
import { useSave } from "@/shared/forms/saving";
import type { LearnerGroup } from "./view";

export function NewGroupDialog({
  learnerIds,
  onClose,
}: {
  learnerIds: string[];
  onClose: () => void;
}) {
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

export function RenameGroupDialog({
  group,
  onClose,
}: {
  group: LearnerGroup;
  onClose: () => void;
}) {
  const t = useTranslations();
  const rename = useSave(useTRPC().caseload.renameGroup, {
    onSuccess: onClose,
    staysPending: true,
  });
  return (
    <NameDialog
      title={t("caseload.groups.rename")}
      label={t("caseload.groups.name")}
      submitLabel={t("common.save")}
      schema={learnerGroupNameInput}
      initial={group.name}
      saving={rename}
      onSubmit={(name) => rename.mutate({ groupId: group.id, name })}
      onClose={onClose}
    />
  );
}
