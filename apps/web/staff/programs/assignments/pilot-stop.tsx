import { Button, Notice, useToast } from "@playpath/ui";
import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import type { Assignment } from "@/shared/plans/plan";
import { UnreviewedList } from "@/shared/plans/unreviewed-list";
import { useFailureToast } from "@/shared/staff-pages/failure";

/** Says why the pilot rule has stopped an assignment, if it has. */
export function PilotStop({
  assignment,
  className,
}: {
  assignment: Assignment;
  className: string;
}) {
  const t = useTranslations("pilots.stopped");
  const toast = useToast();
  const acknowledge = useMutation(
    useTRPC().pilots.acknowledge.mutationOptions({
      onSuccess: () => toast({ message: t("done") }),
      onError: useFailureToast(),
    }),
  );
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
