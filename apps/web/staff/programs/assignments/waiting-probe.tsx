import { Button, Notice, useToast } from "@playpath/ui";
import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import { focusSection } from "@/shared/learners/sections";
import { useFailureToast } from "@/shared/staff-pages/failure";

export function WaitingProbe(props: { assignmentId: string; className: string }) {
  const { assignmentId, className } = props;
  const t = useTranslations("programs.waitingProbe");
  const toast = useToast();
  const { mutate, isPending } = useMutation(
    useTRPC().programs.sendEarly.mutationOptions({
      onError: useFailureToast(),
      onSuccess() {
        toast({ message: t("sent") });
        focusSection("program");
      },
    }),
  );
  const action = (
    <Button size="small" isPending={isPending} onPress={() => mutate({ assignmentId })}>
      {t("send")}
    </Button>
  );
  return (
    <Notice tone="neutral" title={t("title")} className={className} action={action}>
      {t("body")}
    </Notice>
  );
}
