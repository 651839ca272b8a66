import { Button, Notice } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import { useAction } from "@/shared/forms/saving";
import { focusSection } from "@/shared/learners/sections";

export function WaitingProbe(props: { assignmentId: string; className: string }) {
  const { assignmentId, className } = props;
  const t = useTranslations("programs.waitingProbe");
  const { mutate, isPending } = useAction(useTRPC().programs.sendEarly, {
    done: t("sent"),
    onSuccess: () => focusSection("program"),
  });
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
