import { levelInput } from "@playpath/clinic/inputs";
import { RadioGroup, TextField } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { z } from "zod";
import { useTRPC, useTRPCClient } from "@/shared/api/trpc";
import { ConflictNotice } from "@/shared/conflicts/conflict-notice";
import { useSharedEdit } from "@/shared/conflicts/use-shared-edit";
import { FormDialog } from "@/shared/forms/dialogs";
import { useSave } from "@/shared/forms/saving";
import { useDraft } from "@/shared/forms/use-draft";
import type { Assignment } from "@/shared/plans/plan";

interface LevelDialogProps {
  assignment: Assignment;
  name: string;
  levels: string[];
  onClose: () => void;
}

export function LevelDialog({ assignment, name, levels, onClose }: LevelDialogProps) {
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
