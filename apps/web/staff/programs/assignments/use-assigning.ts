import type { ActivityKey } from "@playpath/game-core/schemas";
import { useToast } from "@playpath/ui";
import { useMutation, useQuery } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import type { PlanDestination } from "@/shared/plans/plan";
import { learnerPath } from "@/shared/staff-pages/learner-paths";

/** Adds the plans to the learner's program, and then leaves the editor. */
export function useAssigning(learnerId: string, activity: ActivityKey): PlanDestination {
  const t = useTranslations("programs");
  const { programs } = useTRPC();
  const router = useRouter();
  const toast = useToast();
  const program = useQuery(programs.get.queryOptions({ learnerId }));
  const assign = useMutation(
    programs.assign.mutationOptions({
      onMutate: () => ({ isFirst: program.data?.length === 0 }),
      onSuccess(ids, _asked, before) {
        const done = before?.isFirst ? "done.assignedFirst" : "done.assigned";
        toast({ message: t(done, { count: ids.length }) });
        // After a learner's first assignment, the next thing to do is to hand over the link.
        router.replace(learnerPath(learnerId, before?.isFirst ? "link" : "program"));
      },
    }),
  );
  return {
    save: (plans, acknowledgePilot) =>
      assign.mutate({ learnerId, activity, plans, acknowledgePilot }),
    submitLabel: (count) => t("plan.submit", { count }),
    saving: { isPending: assign.isPending || assign.isSuccess, error: assign.error },
    back: learnerPath(learnerId, "program"),
  };
}
