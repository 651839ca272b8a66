import { type InviteInput, inviteInput } from "@playpath/clinic/inputs";
import { isolate } from "@playpath/game-core";
import { Notice, useToast } from "@playpath/ui";
import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import { useDraft } from "@/shared/forms/use-draft";
import { FormDialog } from "./form-dialog";
import type { Person } from "./person";
import { PersonFields } from "./person-fields";
import { useSuccessor } from "./use-successor";

interface EditDialogProps {
  person: Person;
  people: Person[];
  onClose: () => void;
}

export function EditDialog({ person, people, onClose }: EditDialogProps) {
  const t = useTranslations();
  const toast = useToast();
  const draft = useDraft<InviteInput, InviteInput>(inviteInput, person);
  const successor = useSuccessor(person, people);
  const leavesCaseload = person.isClinician && !draft.values.isClinician;
  const isOvertaken = people.find(({ id }) => id === person.id)?.version !== person.version;
  const edit = useMutation(
    useTRPC().people.edit.mutationOptions({
      meta: { leavesPage: person.isYou, refreshesOnConflict: true },
      onSuccess(_saved, { name }) {
        // The rail, and this very page, depend on one's own roles.
        if (person.isYou) return window.location.reload();
        toast({ message: t("people.form.saved", { name: isolate(name) }) });
        onClose();
      },
    }),
  );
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
      mutation={edit}
      onSubmit={() => draft.submit(save)}
      onClose={onClose}
    >
      <PersonFields field={draft.field}>{leavesCaseload && successor.field}</PersonFields>
      {edit.isError && isOvertaken && (
        <Notice tone="attention" className="mt-4">
          {t("people.form.overtaken")}
        </Notice>
      )}
    </FormDialog>
  );
}
