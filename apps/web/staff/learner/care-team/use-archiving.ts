import { useToast } from "@playpath/ui";
import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import { useFailureToast } from "@/shared/staff-pages/failure";

/** Archives or restores learners, and offers to undo it. */
export function useArchiving(onDone?: () => void) {
  const t = useTranslations();
  const toast = useToast();
  const onError = useFailureToast();
  const { setArchived } = useTRPC().caseload;
  const undo = useMutation(setArchived.mutationOptions({ onError }));
  return useMutation(
    setArchived.mutationOptions({
      onError,
      onSuccess(learnerIds, { archived }) {
        const run = () => undo.mutateAsync({ learnerIds, archived: !archived });
        toast({
          message: t(`caseload.archive.${archived ? "done" : "restored"}`, {
            count: learnerIds.length,
          }),
          action: learnerIds.length > 0 ? { label: t("common.undo"), run } : undefined,
        });
        onDone?.();
      },
    }),
  );
}
