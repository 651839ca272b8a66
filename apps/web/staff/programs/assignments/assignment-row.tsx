import clsx from "clsx";
import { Badge } from "@playpath/ui";
import { Hand, MessageSquareText, Pause } from "lucide-react";
import { useTranslations } from "next-intl";
import { ACTIVITIES } from "@/activities/registry";
import type { Assignment } from "@/shared/plans/plan";
import { ProblemsNotice } from "@/staff/content/library/problems-notice";
import { GoalBadge } from "@/staff/outcomes/goals/goals-section";
import { AssignmentMenu } from "./assignment-menu";
import { MoveButtons } from "./move-buttons";
import { PilotStop } from "./pilot-stop";
import { WaitingProbe } from "./waiting-probe";
import { usePlanWords } from "../plans";

interface AssignmentRowProps {
  learnerId: string;
  assignment: Assignment;
  /** The ids of the whole program. */
  order: string[];
}

export function AssignmentRow({ learnerId, assignment, order }: AssignmentRowProps) {
  const t = useTranslations("programs");
  const { Thumbnail, Skipped } = ACTIVITIES[assignment.activity];
  const { settings, progress, topLevel, paused, pilot, instructions } = assignment;
  const { name, summary, levels } = usePlanWords(assignment.activity, assignment);

  return (
    <li className="grid grid-cols-[auto_1fr_auto] items-center gap-x-3 border-t p-4 sm:gap-x-4 sm:px-6">
      <div className={clsx("self-start", paused && "opacity-50 grayscale")}>
        <Thumbnail settings={settings} />
      </div>
      <div className="wrap-anywhere min-w-0 max-sm:col-span-2">
        <h3 className="font-bold">{name}</h3>
        <p className="text-muted text-sm">{summary}</p>
        {instructions && (
          <p className="mt-1 flex gap-1.5 text-sm">
            <MessageSquareText size={16} className="mt-0.5 shrink-0 text-muted" />
            <span className="sr-only">{t("plan.instructions")}</span>
            <span dir="auto" className="line-clamp-2">
              {instructions}
            </span>
          </p>
        )}
      </div>
      <div className="flex items-center max-sm:col-span-3 max-sm:mt-1 max-sm:-mb-2 max-sm:flex-wrap max-sm:justify-end">
        <div className="me-2 flex flex-1 flex-wrap gap-1.5 sm:max-w-72 sm:justify-end xl:max-w-none">
          {paused && <Badge icon={Pause}>{t("paused")}</Badge>}
          <GoalBadge learnerId={learnerId} assignmentId={assignment.id} />
          {assignment.heldBy && (
            <Badge tone="danger" icon={Hand}>
              {t("held")}
            </Badge>
          )}
          {topLevel !== null && progress.level !== null && (
            <Badge tone="primary">
              {t("level", { level: Math.min(progress.level, topLevel), top: topLevel })}
            </Badge>
          )}
          {pilot && <Badge tone="attention">{t("pilot")}</Badge>}
        </div>
        <div className="flex items-center">
          {order.length > 1 && (
            <MoveButtons learnerId={learnerId} id={assignment.id} name={name} order={order} />
          )}
          <AssignmentMenu
            learnerId={learnerId}
            assignment={assignment}
            name={name}
            levels={levels}
          />
        </div>
      </div>
      {Skipped && <Skipped learnerId={learnerId} settings={settings} className="col-span-3 mt-3" />}
      {assignment.waitsForTeaching && (
        <WaitingProbe assignmentId={assignment.id} className="col-span-3 mt-3" />
      )}
      <PilotStop assignment={assignment} className="col-span-3 mt-3" />
      <ProblemsNotice problems={assignment.problems} className="col-span-3 mt-3" />
    </li>
  );
}
