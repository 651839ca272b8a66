import { type InviteInput, inviteInput } from "@playpath/clinic/inputs";
import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import { useDraft } from "@/shared/forms/use-draft";
import { FormDialog } from "./form-dialog";
import type { MadeLink } from "./person";
import { PersonFields } from "./person-fields";

const NEWCOMER: InviteInput = {
  name: "",
  email: "",
  isClinician: true,
  isAdmin: false,
  disciplines: [],
};

interface InviteDialogProps {
  sendsEmail: boolean;
  onLink: (link: MadeLink) => void;
  onClose: () => void;
}

export function InviteDialog({ sendsEmail, onLink, onClose }: InviteDialogProps) {
  const t = useTranslations("people");
  const draft = useDraft(inviteInput, NEWCOMER);
  const invite = useMutation(useTRPC().people.invite.mutationOptions({ onSuccess: onLink }));
  return (
    <FormDialog
      title={t("invite")}
      description={t(sendsEmail ? "form.byEmail" : "form.byLink")}
      submitLabel={t(sendsEmail ? "form.send" : "form.make")}
      mutation={invite}
      onSubmit={() => draft.submit(invite.mutate)}
      onClose={onClose}
    >
      <PersonFields field={draft.field} />
    </FormDialog>
  );
}
