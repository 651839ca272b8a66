import { isolate } from "@playpath/game-core";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import { ConfirmDialog } from "@/shared/forms/dialogs";
import { useSave } from "@/shared/forms/saving";
import type { Learner } from "@/shared/learners/learner";
import { useReturnToCaseload } from "./use-return-to-caseload";

interface LeaveDialogProps {
  learner: Learner;
  staffId: string;
  onClose: () => void;
}

/** It asks first, because someone who has left cannot put themselves back. */
export function LeaveDialog({
  learner: { id: learnerId, name },
  staffId,
  onClose,
}: LeaveDialogProps) {
  const t = useTranslations("caseload.team");
  const leave = useSave(useTRPC().caseload.removeFromCareTeam, {
    meta: { leavesPage: true },
    gcTime: 0,
    done: t("left", { name: isolate(name) }),
    onSuccess: useReturnToCaseload(),
    staysPending: true,
  });
  return (
    <ConfirmDialog
      isDismissable={false}
      title={t("leave")}
      submitLabel={t("leave")}
      saving={leave}
      onConfirm={() => leave.mutate({ learnerId, staffId })}
      onClose={onClose}
    >
      <p>{t("leaveLead", { name: isolate(name) })}</p>
    </ConfirmDialog>
  );
}
