import { isolate } from "@playpath/game-core";
import { useToast } from "@playpath/ui";
import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useTRPCClient } from "@/shared/api/trpc";
import { FormDialog } from "./form-dialog";
import type { Person, ProviderTask } from "./person";

interface ProviderDialogProps {
  task: ProviderTask;
  person: Person;
  onClose: () => void;
}

/** Changes how someone signs in where there is single sign-on. */
export function ProviderDialog({ task, person, onClose }: ProviderDialogProps) {
  const t = useTranslations(`people.${task}`);
  const [toast, { people }] = [useToast(), useTRPCClient()];
  const [staffId, name] = [person.id, isolate(person.name)];
  const change = useMutation({
    mutationFn: () =>
      task === "unlink"
        ? people.unlinkProvider.mutate({ staffId })
        : people.allowPassword.mutate({ staffId, allowed: task === "allowPassword" }),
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
      mutation={change}
      onSubmit={() => change.mutate()}
      onClose={onClose}
    />
  );
}
