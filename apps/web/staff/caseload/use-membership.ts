import { isolate } from "@playpath/game-core";
import { useToast } from "@playpath/ui";
import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import { useFailureToast } from "@/shared/staff-pages/failure";
import type { LearnerGroup } from "./view";

/** Adds learners to a group or takes them out, and offers to undo it. */
export function useMembership(groups: readonly LearnerGroup[]) {
  const t = useTranslations();
  const toast = useToast();
  const onError = useFailureToast();
  const { setMembership } = useTRPC().caseload;
  const undo = useMutation(setMembership.mutationOptions({ onError }));
  return useMutation(
    setMembership.mutationOptions({
      onError,
      onSuccess(learnerIds, { groupId, member }) {
        const name = groups.find(({ id }) => id === groupId)?.name ?? "";
        const run = () => undo.mutateAsync({ groupId, learnerIds, member: !member });
        toast({
          message: t(`caseload.groups.${member ? "joined" : "left"}`, {
            count: learnerIds.length,
            name: isolate(name),
          }),
          action: learnerIds.length > 0 ? { label: t("common.undo"), run } : undefined,
        });
      },
    }),
  );
}
