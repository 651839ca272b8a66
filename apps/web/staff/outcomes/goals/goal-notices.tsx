import type { Obstacle } from "@playpath/game-core";
import { Button, LinkButton, Notice } from "@playpath/ui";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { useTRPC } from "@/shared/api/trpc";
import { useAction } from "@/shared/forms/form";
import { focusSection } from "@/shared/learners/sections";
import { assignmentPath, assignPath } from "@/shared/staff-pages/learner-paths";
import { asSeen, type Flag, type Goal } from "./goal";
import { useGoalWording } from "./use-goal-wording";

const GOOD_NEWS: readonly Flag[] = [
  "awaits_confirmation",
  "could_be_luck",
  "needs_probe",
  "ready_to_advance",
  "maintained",
];

const OF_THE_GAME: readonly Flag[] = [
  "stalled",
  "one_side",
  "alternating",
  "cannot_count",
  "too_short",
];

export const toneOf = (flag: Flag) => (GOOD_NEWS.includes(flag) ? "success" : "attention");

export function Obstacles(props: { obstacles: readonly Obstacle[]; action?: ReactNode }) {
  const t = useTranslations("goals.obstacle");
  if (props.obstacles.length === 0) return null;
  return (
    <Notice tone="attention" title={t("title")} action={props.action}>
      {props.obstacles.map((obstacle) => t(obstacle)).join(" ")}
    </Notice>
  );
}

/** Says why a verdict has changed without new play, until a clinician has seen that. */
export function ReworkNotice({ goal: { id: goalId, assignmentId, reworked } }: { goal: Goal }) {
  const t = useTranslations("goals.reworked");
  const words = useGoalWording();
  const { mutate, isPending } = useAction(useTRPC().goals.acknowledgeRework, {
    onSuccess: () => focusSection("goals"),
  });
  if (!reworked || reworked.seen) return null;
  const action = (
    <Button size="small" isPending={isPending} onPress={() => mutate({ assignmentId, goalId })}>
      {t("acknowledge")}
    </Button>
  );
  return (
    <Notice tone="attention" title={t("title")} action={action}>
      {words.rework(reworked)}
    </Notice>
  );
}

interface GoalNoticesProps {
  learnerId: string;
  goal: Goal;
  onAct(action: "edit" | "phase" | "close"): void;
}

/** Each flag with its reason and one action. */
export function GoalNotices({ learnerId, goal, onAct }: GoalNoticesProps) {
  const t = useTranslations("goals");
  const confirm = useAction(useTRPC().goals.confirm, {
    done: t("done.confirmed"),
    onSuccess: () => focusSection("goals"),
  });

  function actionFor(flag: Flag): ReactNode {
    if (flag !== "overdue" && goal.canConfirm) {
      const onPress = () => confirm.mutate(asSeen(goal));
      return (
        <Button size="small" variant="primary" isPending={confirm.isPending} onPress={onPress}>
          {t("action.confirm")}
        </Button>
      );
    }
    if (flag === "needs_exemplars") return null;
    if (flag === "needs_probe")
      return link(assignPath(learnerId, goal.activity), t("action.probe"));
    if (OF_THE_GAME.includes(flag)) return editGame;
    const done = flag === "maintained" || flag === "retargeted";
    const action = flag === "overdue" ? "edit" : done ? "close" : "phase";
    return (
      <Button size="small" onPress={() => onAct(action)}>
        {t(`action.${action}`)}
      </Button>
    );
  }
  const link = (href: string, label: string) => (
    <LinkButton size="small" href={href}>
      {label}
    </LinkButton>
  );
  const editGame = link(assignmentPath(learnerId, goal.assignmentId), t("action.editGame"));

  const flags = goal.overdue ? [...goal.flags, "overdue" as const] : goal.flags;
  if (goal.removed) return <Notice tone="neutral">{t("removed")}</Notice>;
  return (
    <>
      {flags.map((flag) => (
        <Notice
          key={flag}
          tone={toneOf(flag)}
          title={t(`flag.${flag}.title`)}
          action={actionFor(flag)}
        >
          {t(`flag.${flag}.body`, { phase: goal.phase })}
        </Notice>
      ))}
      <Obstacles obstacles={goal.obstacles} action={editGame} />
    </>
  );
}
