import { Button, Dialog, DialogActions, Form, TextField } from "@playpath/ui";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { z } from "zod";
import { FailureNotice } from "@/shared/staff-pages/failure";
import { useDraft } from "./use-draft";

interface NameDialogProps {
  title: string;
  description?: string;
  label: string;
  submitLabel: string;
  schema: z.ZodType<{ name: string }>;
  initial?: string;
  saving: { isPending: boolean; isSuccess: boolean; error: unknown };
  /** Shown above the field. */
  notice?: (typed: { name: string }) => ReactNode;
  onSubmit: (name: string) => void;
  onClose: () => void;
}

/** Asks for one name, of something new or of something being renamed. */
export function NameDialog(props: NameDialogProps) {
  const { title, description, label, submitLabel, schema, initial = "", saving, onClose } = props;
  const common = useTranslations("common");
  const draft = useDraft(schema, { name: initial });
  const isPending = saving.isPending || saving.isSuccess;
  return (
    <Dialog size="small" {...{ title, description, onClose }} closeLabel={common("close")}>
      <Form
        onSubmit={() => isPending || draft.submit(({ name }) => props.onSubmit(name))}
        autoComplete="off"
      >
        {props.notice?.(draft.values)}
        <TextField {...draft.field("name")} label={label} isRequired autoFocus />
        <DialogActions>
          <FailureNotice error={saving.error} className="w-full" />
          <Button onPress={onClose}>{common("cancel")}</Button>
          <Button type="submit" variant="primary" isPending={isPending}>
            {submitLabel}
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
