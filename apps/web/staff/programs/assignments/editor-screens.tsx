"use client";

import type { ActivityKey } from "@playpath/game-core/schemas";
import { PageHeader } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { ACTIVITIES } from "@/activities/registry";
import { useTRPC } from "@/shared/api/trpc";
import { type Learner, LearnerGate } from "@/shared/learners/learner";
import type { Assignment } from "@/shared/plans/plan";
import { Loaded } from "@/shared/staff-pages/loaded";
import { NotFoundScreen } from "@/shared/staff-pages/not-found-screen";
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
  const { Editor } = ACTIVITIES[activity];
  const destination = useAssigning(learnerId, activity);
  return (
    <LearnerGate learnerId={learnerId}>
      {(learner) => (
        <>
          <PageHeader
            title={t(`${activity}.assign`)}
            back={{ href: destination.back, label: learner.name }}
          />
          <Editor learner={learner} destination={destination} />
        </>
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
  // The editor outlasts a colleague's removal of the assignment, and keeps what was typed.
  const [opened, setOpened] = useState(current);
  if (current && !opened) setOpened(current);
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
  const { Editor } = ACTIVITIES[assignment.activity];
  const destination = useRevising(learner.id, assignment);
  return (
    <>
      <PageHeader
        title={t("plan.editTitle")}
        back={{ href: destination.back, label: learner.name }}
      />
      <Editor
        learner={learner}
        assignment={assignment}
        saved={assignment}
        destination={destination}
      />
    </>
  );
}
