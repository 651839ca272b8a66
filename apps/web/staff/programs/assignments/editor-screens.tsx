"use client";

import type { ActivityKey } from "@playpath/game-core/schemas";
import { useToast } from "@playpath/ui";
import { useMutation, useQuery } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { useTranslations } from "next-intl";
import { useTRPC, useTRPCClient } from "@/shared/api/trpc";
import { useSharedEdit } from "@/shared/conflicts/shared-edit";
import { useSave } from "@/shared/forms/form";
import { type Learner, LearnerGate } from "@/shared/learners/learner";
import type { Assignment, PlanDestination } from "@/shared/plans/plan-form";
import { learnerPath } from "@/shared/staff-pages/learner-paths";
import { Loaded, NotFoundScreen } from "@/shared/staff-pages/load-states";
import { EditorPage, useOpened } from "../plans";

type LearnerParams = { learnerId: string };

export function AssignScreen({ learnerId, activity }: LearnerParams & { activity: ActivityKey }) {
  const t = useTranslations();
  const destination = useAssigning(learnerId, activity);
  return (
    <LearnerGate learnerId={learnerId}>
      {(learner) => (
        <EditorPage
          title={t(`${activity}.assign`)}
          ownerName={learner.name}
          {...{ activity, learner, destination }}
        />
      )}
    </LearnerGate>
  );
}

export function ReviseScreen({
  learnerId,
  assignmentId,
}: LearnerParams & { assignmentId: string }) {
  const program = useQuery(useTRPC().programs.get.queryOptions({ learnerId }));
  const current = program.data?.find(({ id }) => id === assignmentId);
  const opened = useOpened(current);
  const assignment = current ?? opened;
  return (
    <LearnerGate learnerId={learnerId}>
      {(learner) => (
        <Loaded query={program}>
          {() => (assignment ? <Revision {...{ learner, assignment }} /> : <NotFoundScreen />)}
        </Loaded>
      )}
    </LearnerGate>
  );
}

function Revision({ learner, assignment }: { learner: Learner; assignment: Assignment }) {
  const t = useTranslations("programs");
  const destination = useRevising(learner.id, assignment);
  return (
    <EditorPage
      title={t("plan.editTitle")}
      ownerName={learner.name}
      activity={assignment.activity}
      saved={assignment}
      {...{ learner, assignment, destination }}
    />
  );
}

/** Adds the plans to the learner's program, and then leaves the editor. */
function useAssigning(learnerId: string, activity: ActivityKey): PlanDestination {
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

/** Revises the assignment to follow its one plan, and then leaves the editor. */
function useRevising(learnerId: string, assignment: Assignment): PlanDestination {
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
