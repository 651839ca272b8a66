import { Button, Dialog, DialogActions, Form } from "@playpath/ui";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { FailureNotice } from "@/shared/staff-pages/failure";

interface FormDialogProps {
  title: string;
  description?: string;
  submitLabel: string;
  danger?: boolean;
  mutation: { isPending: boolean; error: unknown };
  onSubmit: () => void;
  onClose: () => void;
  children?: ReactNode;
}

export function FormDialog({
  submitLabel,
  danger,
  mutation,
  onSubmit,
  children,
  ...dialog
}: FormDialogProps) {
  const t = useTranslations("common");
  return (
    <Dialog {...dialog}>
      <Form onSubmit={onSubmit}>
        {children}
        <DialogActions>
          <FailureNotice error={mutation.error} className="mb-2 w-full" />
          <Button variant="plain" onPress={dialog.onClose}>
            {t("cancel")}
          </Button>
          <Button
            type="submit"
            variant={danger ? "danger" : "primary"}
            isPending={mutation.isPending}
          >
            {submitLabel}
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
