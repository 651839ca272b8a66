import { learnerGroupNameInput } from "@playpath/clinic/inputs";
import { isolate } from "@playpath/game-core";
import { useToast } from "@playpath/ui";
import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import { NameDialog } from "@/shared/forms/name-dialog";
import type { LearnerGroup } from "./view";

export function NewGroupDialog({
  learnerIds,
  onClose,
}: {
  learnerIds: string[];
  onClose: () => void;
}) {
  const t = useTranslations("caseload.groups");
  const toast = useToast();
  const count = learnerIds.length;
  const create = useMutation(
    useTRPC().caseload.createGroup.mutationOptions({
      onSuccess({ name }) {
        toast({ message: t("joined", { count, name: isolate(name) }) });
        onClose();
      },
    }),
  );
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
  const rename = useMutation(
    useTRPC().caseload.renameGroup.mutationOptions({ onSuccess: onClose }),
  );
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
