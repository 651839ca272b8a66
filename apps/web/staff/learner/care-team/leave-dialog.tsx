import { isolate } from "@playpath/game-core";
import { Button, Dialog, DialogActions, useToast } from "@playpath/ui";
import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import type { Learner } from "@/shared/learners/learner";
import { FailureNotice } from "@/shared/staff-pages/failure";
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
  const common = useTranslations("common");
  const toast = useToast();
  const returnToCaseload = useReturnToCaseload();
  const leave = useMutation(
    useTRPC().caseload.removeFromCareTeam.mutationOptions({
      meta: { leavesPage: true },
      gcTime: 0,
      onSuccess() {
        toast({ message: t("left", { name: isolate(name) }) });
        returnToCaseload();
      },
    }),
  );
  return (
    <Dialog size="small" title={t("leave")} onClose={onClose}>
      <p>{t("leaveLead", { name: isolate(name) })}</p>
      <DialogActions>
        <FailureNotice error={leave.error} className="w-full" />
        <Button onPress={onClose}>{common("cancel")}</Button>
        <Button
          variant="danger"
          isPending={leave.isPending || leave.isSuccess}
          onPress={() => leave.mutate({ learnerId, staffId })}
        >
          {t("leave")}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
