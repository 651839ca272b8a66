import { isolate } from "@playpath/game-core";
import { Card, EmptyState } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { LayoutList } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/shared/api/trpc";
import type { Learner } from "@/shared/learners/learner";
import { assignPath } from "@/shared/staff-pages/learner-paths";
import { Loaded } from "@/shared/staff-pages/loaded";
import { ActivityLinks } from "../plans";
import { useTemplateMenu } from "../templates/use-template-menu";
import { AssignmentRow } from "./assignment-row";

/** `notice` heads the list of assignments. */
export function Program({ learner, notice }: { learner: Learner; notice: ReactNode }) {
  const t = useTranslations("programs");
  const program = useQuery(useTRPC().programs.get.queryOptions({ learnerId: learner.id }));
  const templates = useTemplateMenu(learner.id);
  const assignButtons = (variant: "primary" | "secondary") => (
    <ActivityLinks verb="assign" pathOf={(key) => assignPath(learner.id, key)} variant={variant} />
  );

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
              {notice}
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
