import { levelInput } from "@playpath/clinic/inputs";
import { ActionsMenu, MenuItem, RadioGroup, TextField, useToast } from "@playpath/ui";
import { useQueryClient } from "@tanstack/react-query";
import { ChartNoAxesColumnIncreasing, Pause, Pencil, Play, Trash2 } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { z } from "zod";
import { useTRPC, useTRPCClient } from "@/shared/api/trpc";
import { ConflictNotice, useChangeWording } from "@/shared/conflicts/conflict-notice";
import { useSharedEdit } from "@/shared/conflicts/shared-edit";
import { FormDialog } from "@/shared/forms/dialogs";
import { useDraft, useSave } from "@/shared/forms/form";
import { focusSection } from "@/shared/learners/sections";
import type { Assignment } from "@/shared/plans/plan-form";
import { assignmentPath } from "@/shared/staff-pages/learner-paths";
import { failureCode, useFailureToast } from "@/shared/staff-pages/load-states";
import { usePlanWords } from "../plans";

interface AssignmentMenuProps {
  learnerId: string;
  assignment: Assignment;
}

export function AssignmentMenu({ learnerId, assignment }: AssignmentMenuProps) {
  const { name } = usePlanWords(assignment.activity, assignment);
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
        <LevelDialog assignment={assignment} onClose={() => setChoosingLevel(false)} />
      )}
    </>
  );
}

/** An `onError` for a one-press change to an assignment. It says who got there first. */
function useOvertakenToast() {
  const t = useTranslations("conflicts");
  const toast = useToast();
  const showFailure = useFailureToast();
  const wordChange = useChangeWording();
  const queries = useQueryClient();
  const { programs } = useTRPC();
  const client = useTRPCClient();

  return async (error: unknown, asked: { assignmentId: string; revision: number }) => {
    const { assignmentId, revision: since } = asked;
    if (failureCode(error) !== "CONFLICT") return showFailure(error);
    const latest = await client.programs.changes.query({ assignmentId, since }).catch(() => null);
    await queries.invalidateQueries(programs.get.queryFilter());
    const story = latest?.changes.toReversed().map(wordChange).join(" ") ?? "";
    toast({ tone: "danger", message: t("overtaken", { story }) });
  };
}

function LevelDialog({ assignment, onClose }: { assignment: Assignment; onClose(): void }) {
  const { name, levels } = usePlanWords(assignment.activity, assignment);
  const t = useTranslations("programs");
  const current = assignment.progress.level;
  const draft = useDraft(
    levelInput
      .omit({ revision: true })
      .extend({ level: z.string(t("levels.choose")).transform(Number) }),
    {
      assignmentId: assignment.id,
      level: current === null ? null : `${current}`,
      reason: "",
    },
  );
  const client = useTRPCClient();
  const edit = useSharedEdit(
    { values: { level: current }, version: assignment.revision },
    async (since) => {
      const latest = await client.programs.changes.query({ assignmentId: assignment.id, since });
      // A colleague's level is only to be chosen from if there is one.
      const level = latest.progress.level ?? current;
      return { values: { level }, version: latest.revision, changes: latest.changes };
    },
  );
  const setLevel = useSave(useTRPC().programs.setLevel, {
    done: (_answer, { level }) => t("done.level", { name, level }),
    onSuccess: onClose,
    edit,
  });

  const submit = () =>
    draft.submit((typed) => {
      const { values, version } = edit.prepare(typed);
      setLevel.mutate({ ...values, revision: version });
    });

  return (
    <FormDialog
      size="small"
      title={t("levels.title")}
      description={name}
      submitLabel={t("levels.submit")}
      saving={setLevel}
      onSubmit={submit}
      onClose={onClose}
    >
      <ConflictNotice edit={edit} mine={{ level: Number(draft.values.level) }} className="mb-4" />
      <RadioGroup
        {...draft.field("level")}
        label={t("levels.label")}
        options={levels.map((hint, index) => {
          const level = index + 1;
          return {
            value: `${level}`,
            label: t(level === current ? "levels.current" : "levels.option", { level }),
            hint,
          };
        })}
      />
      <TextField className="mt-4" label={t("levels.reason")} {...draft.field("reason")} />
    </FormDialog>
  );
}
