import { type InviteInput, inviteInput } from "@playpath/clinic/inputs";
import { isolate } from "@playpath/game-core";
import { Notice } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import { FormDialog } from "@/shared/forms/dialogs";
import { useSave } from "@/shared/forms/saving";
import { useDraft } from "@/shared/forms/use-draft";
import type { PersonDialogProps } from "./person";
import { PersonFields } from "./person-fields";
import { useSuccessor } from "./use-successor";

export function EditDialog({ person, people, onClose }: PersonDialogProps) {
  const t = useTranslations();
  const draft = useDraft<InviteInput, InviteInput>(inviteInput, person);
  const successor = useSuccessor(person, people);
  const leavesCaseload = person.isClinician && !draft.values.isClinician;
  const isOvertaken = people.find(({ id }) => id === person.id)?.version !== person.version;
  const edit = useSave(useTRPC().people.edit, {
    meta: { leavesPage: person.isYou, refreshesOnConflict: true },
    done: (_saved, { name }) =>
      person.isYou ? "" : t("people.form.saved", { name: isolate(name) }),
    // The rail, and this very page, depend on one's own roles.
    onSuccess: () => (person.isYou ? window.location.reload() : onClose()),
  });
  function save(details: InviteInput) {
    const send = (successorId?: string) =>
      edit.mutate({ ...details, staffId: person.id, version: person.version, successorId });
    if (leavesCaseload) successor.submit(send);
    else send();
  }

  return (
    <FormDialog
      title={t("people.form.editTitle", { name: isolate(person.name) })}
      submitLabel={t("common.save")}
      saving={edit}
      onSubmit={() => draft.submit(save)}
      onClose={onClose}
    >
      <PersonFields field={draft.field}>{leavesCaseload && successor.field}</PersonFields>
      {edit.error !== null && isOvertaken && (
        <Notice tone="attention" className="mt-4">
          {t("people.form.overtaken")}
        </Notice>
      )}
    </FormDialog>
  );
}
