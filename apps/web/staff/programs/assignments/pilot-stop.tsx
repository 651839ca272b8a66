import { Button, Notice } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import { useAction } from "@/shared/forms/saving";
import type { Assignment } from "@/shared/plans/plan";
import { UnreviewedList } from "@/shared/plans/unreviewed-list";

/** Says why the pilot rule has stopped an assignment, if it has. */
export function PilotStop({
  assignment,
  className,
}: {
  assignment: Assignment;
  className: string;
}) {
  const t = useTranslations("pilots.stopped");
  const acknowledge = useAction(useTRPC().pilots.acknowledge, { done: t("done") });
  const { id, pilotStop, unreviewed } = assignment;
  if (!pilotStop) return null;
  return (
    <Notice
      tone="attention"
      title={t("title")}
      className={className}
      action={
        pilotStop === "unacknowledged" && (
          <Button
            size="small"
            isPending={acknowledge.isPending}
            onPress={() => acknowledge.mutate({ assignmentId: id })}
          >
            {t("acknowledge")}
          </Button>
        )
      }
    >
      {t(pilotStop)}
      <UnreviewedList unreviewed={unreviewed} />
    </Notice>
  );
}
