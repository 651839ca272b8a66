"use client";

import type { ActivityKey } from "@playpath/game-core/schemas";
import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import { type Learner, LearnerGate } from "@/shared/learners/learner";
import type { Assignment } from "@/shared/plans/plan";
import { Loaded } from "@/shared/staff-pages/loaded";
import { NotFoundScreen } from "@/shared/staff-pages/not-found-screen";
import { EditorPage, useOpened } from "../plans";
import { useAssigning } from "./use-assigning";
import { useRevising } from "./use-revising";

export function AssignScreen({
  learnerId,
  activity,
}: {
  learnerId: string;
  activity: ActivityKey;
}) {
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
}: {
  learnerId: string;
  assignmentId: string;
}) {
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
