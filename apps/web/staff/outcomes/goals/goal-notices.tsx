import type { Obstacle } from "@playpath/game-core";
import { Notice, type NoticeButtonProps } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { useTRPC } from "@/shared/api/trpc";
import { pressTo, useAction } from "@/shared/forms/form";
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

export function Obstacles(props: { obstacles: readonly Obstacle[]; button?: NoticeButtonProps }) {
  const t = useTranslations("goals.obstacle");
  if (props.obstacles.length === 0) return null;
  return (
    <Notice tone="attention" title={t("title")} button={props.button}>
      {props.obstacles.map((obstacle) => t(obstacle)).join(" ")}
    </Notice>
  );
}

/** Says why a verdict has changed without new play, until a clinician has seen that. */
export function ReworkNotice({ goal: { id: goalId, assignmentId, reworked } }: { goal: Goal }) {
  const t = useTranslations("goals.reworked");
  const words = useGoalWording();
  const acknowledge = useAction(useTRPC().goals.acknowledgeRework, {
    onSuccess: () => focusSection("goals"),
  });
  if (!reworked || reworked.seen) return null;
  const button = { label: t("acknowledge"), ...pressTo(acknowledge, { assignmentId, goalId }) };
  return (
    <Notice tone="attention" title={t("title")} button={button}>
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

  const editGame = {
    label: t("action.editGame"),
    href: assignmentPath(learnerId, goal.assignmentId),
  };

  function buttonFor(flag: Flag): NoticeButtonProps | false {
    if (flag !== "overdue" && goal.canConfirm) {
      return { label: t("action.confirm"), variant: "primary", ...pressTo(confirm, asSeen(goal)) };
    }
    if (flag === "needs_exemplars") return false;
    if (flag === "needs_probe")
      return { label: t("action.probe"), href: assignPath(learnerId, goal.activity) };
    if (OF_THE_GAME.includes(flag)) return editGame;
    const done = flag === "maintained" || flag === "retargeted";
    const action = flag === "overdue" ? "edit" : done ? "close" : "phase";
    return { label: t(`action.${action}`), onPress: () => onAct(action) };
  }

  const flags = goal.overdue ? [...goal.flags, "overdue" as const] : goal.flags;
  if (goal.removed) return <Notice tone="neutral">{t("removed")}</Notice>;
  return (
    <>
      {flags.map((flag) => (
        <Notice
          key={flag}
          tone={toneOf(flag)}
          title={t(`flag.${flag}.title`)}
          button={buttonFor(flag)}
        >
          {t(`flag.${flag}.body`, { phase: goal.phase })}
        </Notice>
      ))}
      <Obstacles obstacles={goal.obstacles} button={editGame} />
    </>
  );
}
