import { PHASES } from "@playpath/game-core";
import { ActionsMenu, Card, Disclosure, MenuItem } from "@playpath/ui";
import clsx from "clsx";
import { Archive, ArchiveRestore, Milestone, Pencil } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { ActivityTitle } from "@/activities/registry";
import { useTRPC, useTRPCClient } from "@/shared/api/trpc";
import { useResultsLearner } from "@/shared/charts/learner-context";
import { Periods } from "@/shared/charts/periods";
import { useAction } from "@/shared/forms/form";
import { focusSection } from "@/shared/learners/sections";
import { EditGoalDialog, PhaseDialog } from "./edit-dialogs";
import { asSeen, type Goal } from "./goal";
import { GoalProgress } from "./goal-chart";
import { GoalNotices, ReworkNotice } from "./goal-notices";
import { useGoalWording } from "./use-goal-wording";

export function GoalCard({ learnerId, goal }: { learnerId: string; goal: Goal }) {
  const t = useTranslations("goals");
  const words = useGoalWording();
  const { when } = useResultsLearner();
  const closing = useAction(useTRPC().goals.setClosed, {
    done: (_, { closed }) => t(closed ? "done.closed" : "done.reopened"),
    undo: (seen, { closed }) => ({ ...seen, closed: !closed }),
    onSuccess: () => focusSection("goals"),
  });
  const setClosed = (closed: boolean) => closing.mutate({ ...asSeen(goal), closed });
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
        <ActionsMenu label={t("menu")}>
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
        </ActionsMenu>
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

function PhaseSteps({ goal }: { goal: Goal }) {
  const t = useTranslations("goals");
  const reached = PHASES.indexOf(goal.phase);
  return (
    <ol aria-label={t("phases")} className="grid grid-cols-4 gap-1.5">
      {PHASES.map((phase, index) => (
        <li
          key={phase}
          aria-current={index === reached ? "step" : undefined}
          className={clsx(
            "min-w-0 whitespace-nowrap text-sm before:mb-1.5 before:block before:h-1.5 before:rounded-full max-sm:text-[0.7rem]",
            index <= reached ? "before:bg-primary" : "before:bg-sunken",
            index === reached ? "font-bold text-primary" : "text-muted",
          )}
        >
          {t(`phase.${phase}`)}
          {index === reached && goal.held && <span className="block font-normal">{t("held")}</span>}
        </li>
      ))}
    </ol>
  );
}
