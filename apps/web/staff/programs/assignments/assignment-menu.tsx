import { ActionsMenu, MenuItem } from "@playpath/ui";
import { ChartNoAxesColumnIncreasing, Pause, Pencil, Play, Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { useTRPC } from "@/shared/api/trpc";
import { useSave } from "@/shared/forms/saving";
import { focusSection } from "@/shared/learners/sections";
import type { Assignment } from "@/shared/plans/plan";
import { assignmentPath } from "@/shared/staff-pages/learner-paths";
import { LevelDialog } from "./level-dialog";
import { useOvertakenToast } from "./use-overtaken-toast";

interface AssignmentMenuProps {
  learnerId: string;
  assignment: Assignment;
  name: string;
  levels: string[];
}

export function AssignmentMenu({ learnerId, assignment, name, levels }: AssignmentMenuProps) {
  const t = useTranslations("programs");
  const { programs } = useTRPC();
  const onError = useOvertakenToast();
  const [choosingLevel, setChoosingLevel] = useState(false);
  const { id: assignmentId, paused, revision } = assignment;

  const pause = useSave(programs.setPaused, {
    done: (_answer, sent) => t(sent.paused ? "done.paused" : "done.resumed", { name }),
    onError,
  });
  const remove = useSave(programs.setRemoved, {
    done: t("done.removed", { name }),
    undo: (_answer, sent) => ({ assignmentId, revision: sent.revision + 1, removed: false }),
    onSuccess: () => focusSection("program"),
    onError,
  });

  return (
    <>
      <ActionsMenu
        label={t("actions.menu", { name })}
        isPending={pause.isPending || remove.isPending}
      >
        <MenuItem icon={Pencil} href={assignmentPath(learnerId, assignmentId)}>
          {t("actions.edit")}
        </MenuItem>
        {assignment.topLevel !== null && (
          <MenuItem icon={ChartNoAxesColumnIncreasing} onAction={() => setChoosingLevel(true)}>
            {t("actions.setLevel")}
          </MenuItem>
        )}
        <MenuItem
          icon={paused ? Play : Pause}
          onAction={() => pause.mutate({ assignmentId, revision, paused: !paused })}
        >
          {t(paused ? "actions.resume" : "actions.pause")}
        </MenuItem>
        <MenuItem
          icon={Trash2}
          danger
          onAction={() => remove.mutate({ assignmentId, revision, removed: true })}
        >
          {t("actions.remove")}
        </MenuItem>
      </ActionsMenu>
      {choosingLevel && (
        <LevelDialog
          assignment={assignment}
          name={name}
          levels={levels}
          onClose={() => setChoosingLevel(false)}
        />
      )}
    </>
  );
}
