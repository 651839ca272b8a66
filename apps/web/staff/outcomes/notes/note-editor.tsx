import { noteInput } from "@playpath/clinic/inputs";
import { isolate } from "@playpath/game-core";
import { Button, Form, Notice, TextField } from "@playpath/ui";
import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { type Outputs, useTRPC } from "@/shared/api/trpc";
import { FailureNotice, failureCode } from "@/shared/staff-pages/failure";
import type { Unsaved } from "@/shared/staff-pages/unsaved-notes";

export type Note = Outputs["notes"]["list"]["notes"][number];

interface NoteEditorProps {
  learnerId: string;
  note: Note;
  unsaved: Unsaved;
  onChange: (unsaved: Unsaved) => void;
  onDone: () => void;
}

export function NoteEditor({ learnerId, note, unsaved, onChange, onDone }: NoteEditorProps) {
  const t = useTranslations("notes.edit");
  const common = useTranslations("common");
  const { notes } = useTRPC();
  const client = useQueryClient();
  const save = useMutation(
    notes.save.mutationOptions({
      onError: () => client.invalidateQueries(notes.list.pathFilter()),
    }),
  );
  const { current } = note;
  const overtaken = current.number !== unsaved.basedOn && current.text !== unsaved.text.trim();
  // Once a colleague's newer text is on the screen, saving over it is a choice.
  const parsed = noteInput.safeParse({ ...unsaved, learnerId, basedOn: current.number });

  function submit(): void {
    if (parsed.success) save.mutateAsync(parsed.data).then(onDone, () => undefined);
  }

  return (
    <Form onSubmit={submit} className="flex flex-col gap-3">
      <div role="status" className="empty:hidden">
        {overtaken && (
          <Notice tone="attention" title={t("conflict", { by: isolate(current.by) })}>
            <p>{t("conflictBody")}</p>
            <p dir="auto" className="mt-2 whitespace-pre-wrap rounded-md bg-card p-3">
              {current.text}
            </p>
          </Notice>
        )}
      </div>
      <TextField
        autoFocus
        label={t("label")}
        hint={t("hint")}
        rows={8}
        value={unsaved.text}
        onChange={(text) => onChange({ ...unsaved, text })}
        isReadOnly={save.isPending}
        error={parsed.error?.issues[0]?.message}
      />
      {!(overtaken && failureCode(save.error) === "CONFLICT") && (
        <FailureNotice error={save.error} />
      )}
      <div className="flex flex-wrap gap-2">
        <Button type="submit" variant="primary" isPending={save.isPending}>
          {overtaken ? t("saveOver") : common("save")}
        </Button>
        <Button onPress={onDone}>{common("cancel")}</Button>
      </div>
    </Form>
  );
}
