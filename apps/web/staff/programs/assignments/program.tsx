import { isolate } from "@playpath/game-core";
import { Button, Card, EmptyState, Menu, MenuItem } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { BookmarkPlus, LayoutList, ListChecks } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { useTRPC } from "@/shared/api/trpc";
import type { Learner } from "@/shared/learners/learner";
import { assignPath } from "@/shared/staff-pages/learner-paths";
import { Loaded } from "@/shared/staff-pages/load-states";
import { ActivityLinks } from "../plans";
import { AssignTemplateDialog } from "../templates/assign-dialog";
import { NewTemplateDialog } from "../templates/template-actions";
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

/**
 * Templates, from one learner's program. The dialog is given apart from its button, because
 * assigning a first program replaces the card that the button is in.
 */
function useTemplateMenu(learnerId: string) {
  const t = useTranslations("templates");
  const [open, setOpen] = useState<"assign" | "copy">();
  const close = () => setOpen(undefined);
  return {
    button: (
      <Button icon={ListChecks} onPress={() => setOpen("assign")}>
        {t("assign.open")}
      </Button>
    ),
    menu: (
      <Menu trigger={<Button icon={ListChecks}>{t("templates")}</Button>}>
        <MenuItem icon={ListChecks} onAction={() => setOpen("assign")}>
          {t("assign.open")}
        </MenuItem>
        <MenuItem icon={BookmarkPlus} onAction={() => setOpen("copy")}>
          {t("copy.open")}
        </MenuItem>
      </Menu>
    ),
    dialog: (
      <>
        {open === "assign" && <AssignTemplateDialog learnerIds={[learnerId]} onClose={close} />}
        {open === "copy" && <NewTemplateDialog fromLearnerId={learnerId} onClose={close} />}
      </>
    ),
  };
}
