import { type InviteInput, inviteInput } from "@playpath/clinic/inputs";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import { FormDialog } from "@/shared/forms/dialogs";
import { useSave } from "@/shared/forms/saving";
import { useDraft } from "@/shared/forms/use-draft";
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
  const invite = useSave(useTRPC().people.invite, { onSuccess: onLink });
  return (
    <FormDialog
      title={t("invite")}
      description={t(sendsEmail ? "form.byEmail" : "form.byLink")}
      submitLabel={t(sendsEmail ? "form.send" : "form.make")}
      saving={invite}
      onSubmit={() => draft.submit(invite.mutate)}
      onClose={onClose}
    >
      <PersonFields field={draft.field} />
    </FormDialog>
  );
}
