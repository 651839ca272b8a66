import type { PlanInput } from "@playpath/clinic/inputs";
import type { ActivityKey } from "@playpath/game-core/schemas";
import { useToast } from "@playpath/ui";
import { useMutation, useQuery } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { useState } from "react";
import type { EditorProps } from "@/features/activities/staff-activity";
import { useTRPC } from "@/features/api/trpc";
import { learnerPath } from "@/features/learners/paths";
import { failureCode } from "@/features/shell/failure";

/** Assigns the plans, or revises the assignment to follow its one plan, and then leaves the editor. */
export function useSavePlans(activity: ActivityKey, { learner, assignment }: EditorProps) {
  const t = useTranslations("programs.done");
  const { programs } = useTRPC();
  const router = useRouter();
  const toast = useToast();
  const learnerId = learner.id;
  const program = useQuery(programs.get.queryOptions({ learnerId }));
  // Held from when the editor opened, so that a background refresh cannot hide a colleague's change.
  const [revision, setRevision] = useState(assignment?.revision ?? 0);

  const assign = useMutation(
    programs.assign.mutationOptions({
      onMutate: () => ({ isFirst: program.data?.length === 0 }),
      onSuccess(ids, _asked, before) {
        toast({ message: t("assigned", { count: ids.length }) });
        // After a learner's first assignment, the next thing to do is to hand over the link.
        router.replace(learnerPath(learnerId, before?.isFirst ? "link" : "program"));
      },
    }),
  );
  const revise = useMutation(
    programs.revise.mutationOptions({
      onSuccess() {
        toast({ message: t("revised") });
        router.replace(learnerPath(learnerId, "program"));
      },
      async onError(error, { assignmentId }) {
        if (failureCode(error) !== "CONFLICT") return;
        const latest = (await program.refetch()).data?.find(({ id }) => id === assignmentId);
        if (latest) setRevision(latest.revision);
      },
    }),
  );

  const { isPending, isSuccess, error } = assignment ? revise : assign;
  return {
    isPending: isPending || isSuccess,
    error,
    save(plans: PlanInput[], acknowledgePilot: boolean) {
      const [plan] = plans;
      if (!assignment) assign.mutate({ learnerId, activity, plans, acknowledgePilot });
      else if (plan)
        revise.mutate({ assignmentId: assignment.id, revision, plan, acknowledgePilot });
    },
  };
}
