import { isolate } from "@playpath/game-core";
import { ACTIVITY_KEYS } from "@playpath/game-core/schemas";
import { Card, EmptyState, LinkButton } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { LayoutList, Plus } from "lucide-react";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import { assignPath } from "@/shared/staff-pages/learner-paths";
import { Loaded } from "@/shared/staff-pages/loaded";
import { useTemplateMenu } from "@/staff/templates/use-template-menu";
import type { Learner } from "../learner-gate";
import { UndeliveredNotice } from "../links/devices";
import { AssignmentRow } from "./assignment-row";

export function Program({ learner }: { learner: Learner }) {
  const t = useTranslations("programs");
  const program = useQuery(useTRPC().programs.get.queryOptions({ learnerId: learner.id }));
  const templates = useTemplateMenu(learner.id);
  const assignButtons = (variant: "primary" | "secondary") =>
    ACTIVITY_KEYS.map((activity) => (
      <LinkButton
        key={activity}
        href={assignPath(learner.id, activity)}
        variant={variant}
        icon={Plus}
      >
        {t(`assign.${activity}`)}
      </LinkButton>
    ));

  return (
    <>
      <Loaded query={program}>
        {(assignments) =>
          assignments.length === 0 ? (
            <Card title={t("title")}>
              <EmptyState
                icon={LayoutList}
                headingLevel={3}
                title={t("empty.title")}
                action={
                  <>
                    {assignButtons("primary")}
                    {templates.button}
                  </>
                }
              >
                {t("empty.body", { name: isolate(learner.firstName) })}
              </EmptyState>
            </Card>
          ) : (
            <Card
              flush
              title={t("title")}
              description={t("lead")}
              actions={
                <>
                  {assignButtons("secondary")}
                  {templates.menu}
                </>
              }
            >
              <UndeliveredNotice learnerId={learner.id} className="mx-4 mb-4 sm:mx-6" />
              <ol>
                {assignments.map((assignment) => (
                  <AssignmentRow
                    key={assignment.id}
                    learnerId={learner.id}
                    assignment={assignment}
                    order={assignments.map(({ id }) => id)}
                  />
                ))}
              </ol>
            </Card>
          )
        }
      </Loaded>
      {templates.dialog}
    </>
  );
}
