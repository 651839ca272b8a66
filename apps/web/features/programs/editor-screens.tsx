"use client";

import type { ActivityKey } from "@playpath/game-core/schemas";
import { PageHeader } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { ACTIVITIES } from "@/features/activities/registry";
import type { EditorProps } from "@/features/activities/staff-activity";
import { useTRPC } from "@/features/api/trpc";
import { LearnerGate } from "@/features/learners/learner-gate";
import { learnerPath } from "@/features/learners/paths";
import { Loaded } from "@/features/shell/loaded";
import { NotFoundScreen } from "@/features/shell/not-found-screen";

export function AssignScreen({
  learnerId,
  activity,
}: {
  learnerId: string;
  activity: ActivityKey;
}) {
  return (
    <LearnerGate learnerId={learnerId}>
      {(learner) => <EditorPage learner={learner} activity={activity} />}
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
  return (
    <LearnerGate learnerId={learnerId}>
      {(learner) => (
        <Loaded query={program}>
          {(assignments) => {
            const assignment = assignments.find(({ id }) => id === assignmentId);
            if (!assignment) return <NotFoundScreen />;
            return (
              <EditorPage
                learner={learner}
                activity={assignment.activity}
                assignment={assignment}
              />
            );
          }}
        </Loaded>
      )}
    </LearnerGate>
  );
}

function EditorPage({ activity, learner, assignment }: EditorProps & { activity: ActivityKey }) {
  const t = useTranslations("programs");
  const { Editor } = ACTIVITIES[activity];
  return (
    <>
      <PageHeader
        title={assignment ? t("plan.editTitle") : t(`assign.${activity}`)}
        back={{ href: learnerPath(learner.id, "program"), label: learner.name }}
      />
      <Editor learner={learner} assignment={assignment} />
    </>
  );
}
