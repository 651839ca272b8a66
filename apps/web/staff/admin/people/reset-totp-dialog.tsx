import { isolate } from "@playpath/game-core";
import { useToast } from "@playpath/ui";
import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import { FormDialog } from "./form-dialog";
import type { Person } from "./person";

export function ResetTotpDialog({ person, onClose }: { person: Person; onClose: () => void }) {
  const t = useTranslations("people.resetTotp");
  const toast = useToast();
  const { id: staffId, name } = person;
  const reset = useMutation(
    useTRPC().people.resetTotp.mutationOptions({
      onSuccess() {
        toast({ message: t("done", { name: isolate(name) }) });
        onClose();
      },
    }),
  );
  return (
    <FormDialog
      title={t("title", { name: isolate(name) })}
      description={t("body")}
      submitLabel={t("submit")}
      danger
      mutation={reset}
      onSubmit={() => reset.mutate({ staffId })}
      onClose={onClose}
    />
  );
}
