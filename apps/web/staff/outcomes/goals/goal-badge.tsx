import { isAssessed } from "@playpath/clinic/inputs";
import { Badge } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { Target } from "lucide-react";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import { useOutcomeWords } from "@/shared/outcomes/wording";

/** Says, in the program, how an open goal changes an assignment's play. */
export function GoalBadge(props: { learnerId: string; assignmentId: string }) {
  const t = useTranslations("goals");
  const { levels } = useOutcomeWords();
  const { data } = useQuery(useTRPC().goals.list.queryOptions({ learnerId: props.learnerId }));
  const goal = data?.find((one) => one.assignmentId === props.assignmentId && !one.closedAt);
  if (!goal) return null;
  return (
    <Badge tone="info" icon={Target}>
      {t(isAssessed(goal.phase) ? "badge.assessed" : "badge.taught", {
        phase: t(`phase.${goal.phase}`),
        level: levels(goal.activity, goal.criterion),
      })}
    </Badge>
  );
}
