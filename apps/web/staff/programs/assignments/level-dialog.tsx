import { levelInput } from "@playpath/clinic/inputs";
import { Button, Dialog, DialogActions, Form, RadioGroup, TextField, useToast } from "@playpath/ui";
import { useMutation } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { z } from "zod";
import { useTRPC, useTRPCClient } from "@/shared/api/trpc";
import { ConflictNotice } from "@/shared/conflicts/conflict-notice";
import { useSharedEdit } from "@/shared/conflicts/use-shared-edit";
import { useDraft } from "@/shared/forms/use-draft";
import type { Assignment } from "@/shared/plans/plan";
import { FailureNotice } from "@/shared/staff-pages/failure";

interface LevelDialogProps {
  assignment: Assignment;
  name: string;
  levels: string[];
  onClose: () => void;
}

export function LevelDialog({ assignment, name, levels, onClose }: LevelDialogProps) {
  const t = useTranslations("programs");
  const common = useTranslations("common");
  const toast = useToast();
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
  const setLevel = useMutation(
    useTRPC().programs.setLevel.mutationOptions({
      onSuccess(_done, { level }) {
        toast({ message: t("done.level", { name, level }) });
        onClose();
      },
      onError: edit.onError,
    }),
  );

  const submit = () =>
    draft.submit((typed) => {
      const { values, version } = edit.prepare(typed);
      if (!setLevel.isPending) setLevel.mutate({ ...values, revision: version });
    });

  return (
    <Dialog size="small" title={t("levels.title")} description={name} onClose={onClose}>
      <Form onSubmit={submit}>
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
        <DialogActions>
          <FailureNotice error={edit.unexplained(setLevel.error)} className="w-full" />
          <Button onPress={onClose}>{common("cancel")}</Button>
          <Button type="submit" variant="primary" isPending={setLevel.isPending}>
            {t("levels.submit")}
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
