import { isAssessed, measuresFor } from "@playpath/clinic/inputs";
import { Badge, Button, Card, Disclosure } from "@playpath/ui";
import { useQuery } from "@tanstack/react-query";
import { Target } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { useTRPC } from "@/shared/api/trpc";
import { ResultsLearner } from "@/shared/charts/learner-context";
import type { Learner } from "@/shared/learners/learner";
import { useOutcomeWords } from "@/shared/outcomes/wording";
import { Loaded } from "@/shared/staff-pages/load-states";
import { useRefreshDuringPlay } from "@/shared/staff-pages/playing-now";
import { Folded } from "@/shared/staff-pages/show-more";
import type { Goal } from "./goal";
import { GoalCard } from "./goal-card";
import { SetGoalDialog } from "./set-goal-dialog";

/** Renders nothing until the learner has a goal, or a game that can have one. */
export function GoalsSection({ learner: { id: learnerId, timeZone } }: { learner: Learner }) {
  const t = useTranslations("goals");
  const trpc = useTRPC();
  const query = useQuery(trpc.goals.list.queryOptions({ learnerId }));
  const program = useQuery(trpc.programs.get.queryOptions({ learnerId })).data ?? [];
  useRefreshDuringPlay(query.refetch, learnerId);
  const [setting, setSetting] = useState(false);
  if (query.isPending) return null;

  const card = (goal: Goal) => <GoalCard key={goal.id} learnerId={learnerId} goal={goal} />;
  return (
    <Loaded query={query}>
      {(goals) => {
        const open = goals.filter(({ closedAt }) => !closedAt);
        const reworked = goals.filter(
          ({ closedAt, reworked }) => closedAt && reworked?.seen === false,
        );
        const closed = goals.filter((goal) => goal.closedAt && !reworked.includes(goal));
        const free = program.filter(
          (one) =>
            measuresFor(one).length > 0 && open.every((goal) => goal.assignmentId !== one.id),
        );
        const add = free.length > 0 && (
          <Button icon={Target} onPress={() => setSetting(true)} className="w-fit">
            {t("action.set")}
          </Button>
        );
        return (
          <ResultsLearner value={{ learnerId, timeZone }}>
            {[...open, ...reworked].map(card)}
            {open.length > 0
              ? add
              : add && <Card title={t("none.title")} description={t("none.body")} actions={add} />}
            {closed.length > 0 && (
              <Disclosure title={t("closed", { count: closed.length })}>
                <div className="space-y-6">
                  <Folded items={closed} step={3}>
                    {(shown) => shown.map(card)}
                  </Folded>
                </div>
              </Disclosure>
            )}
            {setting && <SetGoalDialog assignments={free} onClose={() => setSetting(false)} />}
          </ResultsLearner>
        );
      }}
    </Loaded>
  );
}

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
