import { IconButton, Menu, MenuItem, useToast } from "@playpath/ui";
import { useMutation } from "@tanstack/react-query";
import { ChartNoAxesColumnIncreasing, Ellipsis, Pause, Pencil, Play, Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { useTRPC } from "@/shared/api/trpc";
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
  const common = useTranslations("common");
  const { programs } = useTRPC();
  const toast = useToast();
  const onError = useOvertakenToast();
  const [choosingLevel, setChoosingLevel] = useState(false);
  const { id: assignmentId, paused, revision } = assignment;

  const pause = useMutation(
    programs.setPaused.mutationOptions({
      onError,
      onSuccess: (_done, asked) =>
        toast({ message: t(asked.paused ? "done.paused" : "done.resumed", { name }) }),
    }),
  );
  const restore = useMutation(programs.setRemoved.mutationOptions({ onError }));
  const remove = useMutation(
    programs.setRemoved.mutationOptions({
      onError,
      onSuccess(_removed, asked) {
        focusSection("program");
        toast({
          message: t("done.removed", { name }),
          action: {
            label: common("undo"),
            run: () =>
              restore.mutateAsync({ assignmentId, revision: asked.revision + 1, removed: false }),
          },
        });
      },
    }),
  );

  return (
    <>
      <Menu
        trigger={
          <IconButton
            icon={Ellipsis}
            label={t("actions.menu", { name })}
            isPending={pause.isPending || remove.isPending}
          />
        }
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
      </Menu>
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
