import { isolate } from "@playpath/game-core";
import { useToast } from "@playpath/ui";
import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useTRPCClient } from "@/shared/api/trpc";
import { FormDialog } from "@/shared/forms/dialogs";
import type { PersonDialogProps, SignInTask } from "./person";

/** Changes how someone signs in: by password, by single sign-on or with an authenticator app. */
export function SignInDialog({ task, person, onClose }: PersonDialogProps & { task: SignInTask }) {
  const t = useTranslations(`people.${task}`);
  const [toast, { people }] = [useToast(), useTRPCClient()];
  const [staffId, name] = [person.id, isolate(person.name)];
  const change = useMutation({
    mutationFn() {
      if (task === "resetTotp") return people.resetTotp.mutate({ staffId });
      if (task === "unlink") return people.unlinkProvider.mutate({ staffId });
      return people.allowPassword.mutate({ staffId, allowed: task === "allowPassword" });
    },
    onSuccess() {
      toast({ message: t("done", { name }) });
      onClose();
    },
  });
  return (
    <FormDialog
      title={t("title", { name })}
      description={t("body")}
      submitLabel={t("submit")}
      danger={task !== "allowPassword"}
      saving={change}
      onSubmit={() => change.mutate()}
      onClose={onClose}
    />
  );
}
