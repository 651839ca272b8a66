import { Button, Card, Dialog, DialogActions, Form, TextField } from "@playpath/ui";
import type { LucideIcon } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ComponentProps, type ReactNode, useState } from "react";
import type { z } from "zod";
import { FailureNotice } from "@/shared/staff-pages/load-states";
import { type Saving, useDraft } from "./form";

type Frame = Omit<ComponentProps<typeof Dialog>, "children">;

interface Decision {
  /** Where it is not Save. */
  submitLabel?: string;
  cancelLabel?: string;
  icon?: LucideIcon;
  /** For what cannot be undone. */
  danger?: boolean;
  isDisabled?: boolean;
  saving?: Saving;
  onClose(): void;
}

/** Why it failed, Cancel, and the button that goes ahead: a form's submit, unless it has `onPress`. */
export function DialogButtons(props: Decision & { onPress?(): void; children?: ReactNode }) {
  const { submitLabel, danger, icon, isDisabled, saving, onPress, onClose, children } = props;
  const t = useTranslations("common");
  return (
    <DialogActions>
      {children}
      <FailureNotice error={saving?.error} className="w-full" />
      <Button onPress={onClose}>{props.cancelLabel ?? t("cancel")}</Button>
      <Button
        type={onPress ? "button" : "submit"}
        variant={danger ? "danger" : "primary"}
        isPending={saving?.isPending}
        {...{ icon, isDisabled, onPress }}
      >
        {submitLabel ?? t("save")}
      </Button>
    </DialogActions>
  );
}

/** Ends a dialog that has nothing left to decide. */
export const DialogDone = ({
  label,
  ...button
}: {
  label: string;
  autoFocus?: boolean;
  onPress(): void;
}) => (
  <DialogActions>
    <Button variant="primary" {...button}>
      {label}
    </Button>
  </DialogActions>
);

interface FormDialogProps extends Frame, Omit<Decision, "onClose"> {
  /** Not called while it is saving. */
  onSubmit(): void;
  autoComplete?: "off";
  children?: ReactNode;
}

/** A dialog that holds one form, which saves one thing. */
export function FormDialog({ onSubmit, autoComplete, children, ...props }: FormDialogProps) {
  return (
    <Dialog {...props}>
      <Form onSubmit={() => props.saving?.isPending || onSubmit()} autoComplete={autoComplete}>
        {children}
        <DialogButtons {...props} />
      </Form>
    </Dialog>
  );
}

interface ConfirmDialogProps extends Frame, Omit<Decision, "onClose"> {
  onConfirm(): void;
  /** What will happen. */
  children: ReactNode;
}

/** Asks before something that cannot be undone. */
export function ConfirmDialog({ onConfirm, children, ...props }: ConfirmDialogProps) {
  return (
    <Dialog size="small" isDismissable {...props}>
      {children}
      <DialogButtons danger {...props} onPress={onConfirm} />
    </Dialog>
  );
}

interface NameDialogProps extends Omit<FormDialogProps, "onSubmit" | "children"> {
  label: string;
  schema: z.ZodType<{ name: string }>;
  initial?: string;
  /** Shown above the field. */
  notice?: (typed: { name: string }) => ReactNode;
  onSubmit(name: string): void;
}

/** Asks for one name, of something new or of something being renamed. */
export function NameDialog({ label, schema, initial = "", notice, ...props }: NameDialogProps) {
  const draft = useDraft(schema, { name: initial });
  const submit = () => draft.submit(({ name }) => props.onSubmit(name));
  return (
    <FormDialog size="small" autoComplete="off" {...props} onSubmit={submit}>
      {notice?.(draft.values)}
      <TextField {...draft.field("name")} label={label} isRequired autoFocus />
    </FormDialog>
  );
}

interface DialogButtonProps extends ComponentProps<typeof Button> {
  dialog(close: () => void): ReactNode;
}

/** A button that opens a dialog. The dialog goes if the button does. */
export function DialogButton({ dialog, ...button }: DialogButtonProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button {...button} onPress={() => setOpen(true)} />
      {isOpen && dialog(() => setOpen(false))}
    </>
  );
}

interface DialogCardProps extends ComponentProps<typeof Card>, Pick<DialogButtonProps, "dialog"> {
  button: { icon: LucideIcon; children: string };
}

/** A card whose one button opens a dialog. */
export const DialogCard = ({ button, dialog, ...card }: DialogCardProps) => (
  <Card {...card} actions={<DialogButton {...button} dialog={dialog} />} />
);
