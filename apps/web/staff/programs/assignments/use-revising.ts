import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { useTRPC, useTRPCClient } from "@/shared/api/trpc";
import { useSharedEdit } from "@/shared/conflicts/use-shared-edit";
import { useSave } from "@/shared/forms/saving";
import type { Assignment, PlanDestination } from "@/shared/plans/plan";
import { learnerPath } from "@/shared/staff-pages/learner-paths";

/** Revises the assignment to follow its one plan, and then leaves the editor. */
export function useRevising(learnerId: string, assignment: Assignment): PlanDestination {
  const t = useTranslations();
  const client = useTRPCClient();
  const router = useRouter();
  const assignmentId = assignment.id;
  const back = learnerPath(learnerId, "program");
  const edit = useSharedEdit(
    { values: assignment, version: assignment.revision },
    async (since) => {
      const latest = await client.programs.changes.query({ assignmentId, since });
      const { revision, changes, removed } = latest;
      return { values: latest, version: revision, changes, removed };
    },
  );
  const revise = useSave(useTRPC().programs.revise, {
    done: t("programs.done.revised"),
    onSuccess: () => router.replace(back),
    edit,
    staysPending: true,
  });
  return {
    save([typed], acknowledgePilot) {
      if (!typed) return;
      const { values: plan, version: revision } = edit.prepare(typed);
      revise.mutate({
        assignmentId,
        revision,
        plan,
        acknowledgePilot,
        restore: edit.theirs?.removed,
      });
    },
    submitLabel: () => t("common.save"),
    saving: revise,
    back,
    edit,
  };
}
