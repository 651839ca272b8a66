import { Card, Disclosure, IconButton, Menu, MenuItem, useToast } from "@playpath/ui";
import { useMutation } from "@tanstack/react-query";
import { Archive, ArchiveRestore, Ellipsis, Milestone, Pencil } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { ActivityTitle } from "@/activities/registry";
import { useTRPC, useTRPCClient } from "@/shared/api/trpc";
import { useResultsLearner } from "@/shared/charts/learner-context";
import { Periods } from "@/shared/charts/periods";
import { focusSection } from "@/shared/learners/sections";
import { useFailureToast } from "@/shared/staff-pages/failure";
import { EditGoalDialog } from "./edit-goal-dialog";
import { asSeen, type Goal } from "./goal";
import { GoalNotices, ReworkNotice } from "./goal-notices";
import { GoalProgress } from "./goal-progress";
import { PhaseDialog } from "./phase-dialog";
import { PhaseSteps } from "./phase-steps";
import { useGoalWording } from "./use-goal-wording";

function useClosing(goal: Goal) {
  const t = useTranslations("goals");
  const common = useTranslations("common");
  const toast = useToast();
  const { setClosed } = useTRPC().goals;
  const onError = useFailureToast();
  const undo = useMutation(setClosed.mutationOptions({ onError }));
  const { mutate } = useMutation(
    setClosed.mutationOptions({
      onError,
      onSuccess(seen, { closed }) {
        const run = () => undo.mutateAsync({ ...seen, closed: !closed });
        const message = t(closed ? "done.closed" : "done.reopened");
        toast({ message, action: { label: common("undo"), run } });
        focusSection("goals");
      },
    }),
  );
  return (closed: boolean) => mutate({ ...asSeen(goal), closed });
}

export function GoalCard({ learnerId, goal }: { learnerId: string; goal: Goal }) {
  const t = useTranslations("goals");
  const words = useGoalWording();
  const { when } = useResultsLearner();
  const setClosed = useClosing(goal);
  const api = useTRPCClient();
  const fetchEarlier = async (back: number) =>
    (await api.goals.list.query({ learnerId, back })).find(({ id }) => id === goal.id);
  const [dialog, setDialog] = useState<"edit" | "phase" | null>(null);
  const onClose = () => setDialog(null);
  const { closedAt, changes, earlier, points } = goal;
  const due = closedAt
    ? t("closedOn", { date: when.date(closedAt) })
    : t("due", { date: words.date(goal.targetDate) });

  return (
    <Card
      title={
        <>
          {t("title")} <ActivityTitle of={goal} />
        </>
      }
      description={`${words.statement(goal)} ${due}`}
      actions={
        <Menu trigger={<IconButton icon={Ellipsis} label={t("menu")} />}>
          {closedAt ? (
            <MenuItem icon={ArchiveRestore} onAction={() => setClosed(false)}>
              {t("action.reopen")}
            </MenuItem>
          ) : (
            <>
              <MenuItem icon={Pencil} onAction={() => setDialog("edit")}>
                {t("action.edit")}
              </MenuItem>
              <MenuItem icon={Milestone} onAction={() => setDialog("phase")}>
                {t("action.phase")}
              </MenuItem>
              <MenuItem icon={Archive} onAction={() => setClosed(true)}>
                {t("action.close")}
              </MenuItem>
            </>
          )}
        </Menu>
      }
    >
      <div className="space-y-4">
        <PhaseSteps goal={goal} />
        <ReworkNotice goal={goal} />
        {!closedAt && (
          <GoalNotices
            {...{ learnerId, goal }}
            onAct={(action) => (action === "close" ? setClosed(true) : setDialog(action))}
          />
        )}
        {points.length > 0 ? (
          <>
            <Periods unit="points" latest={goal} fetchEarlier={fetchEarlier}>
              {(shown) => <GoalProgress goal={shown} />}
            </Periods>
            <p className="text-sm">
              <strong>{t("effect.title")}</strong> {words.effect(goal)}
            </p>
          </>
        ) : (
          <p className="text-muted">
            {t("noPlay", { phase: goal.phase, baseline: words.term(goal.activity, "baseline") })}
          </p>
        )}
        {changes.length > 0 && (
          <Disclosure title={t("changes", { count: changes.length })}>
            <ol className="space-y-2 text-sm">
              {changes.toReversed().map((change) => (
                <li key={`${change.at} ${change.to}`}>
                  <strong>
                    {when.date(change.at)} · {words.phase({ phase: change.to })}.
                  </strong>{" "}
                  {words.reason(change)}
                </li>
              ))}
            </ol>
          </Disclosure>
        )}
        {earlier.length > 0 && (
          <Disclosure title={t("earlier.title", { count: earlier.length })}>
            <ol className="space-y-2 text-sm">
              {earlier.toReversed().map(({ until, criterion, targetDate }) => (
                <li key={until}>
                  <strong>{t("earlier.until", { date: when.date(until) })}</strong>{" "}
                  {words.statement({ ...goal, criterion })}{" "}
                  {t("due", { date: words.date(targetDate) })}
                </li>
              ))}
            </ol>
          </Disclosure>
        )}
      </div>
      {dialog === "edit" && <EditGoalDialog goal={goal} onClose={onClose} />}
      {dialog === "phase" && <PhaseDialog goal={goal} onClose={onClose} />}
    </Card>
  );
}
