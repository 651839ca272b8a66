import { Button, Form } from "@playpath/ui";
import type { ComponentProps, ReactNode } from "react";
import { FailureNotice } from "@/shared/staff-pages/failure";
import type { Saving } from "./saving";

interface StackedFormProps {
  submitLabel: string;
  saving: Saving;
  onSubmit(): void;
  /** The submit button's look, where it is not the usual. */
  button?: Pick<ComponentProps<typeof Button>, "variant" | "icon" | "className">;
  children: ReactNode;
}

/** A form in a page: its fields one above another, why it failed, and its button. */
export function StackedForm({ submitLabel, saving, onSubmit, button, children }: StackedFormProps) {
  return (
    <Form onSubmit={() => saving.isPending || onSubmit()} className="flex flex-col gap-4">
      {children}
      <FailureNotice error={saving.error} />
      <Button type="submit" variant="primary" {...button} isPending={saving.isPending}>
        {submitLabel}
      </Button>
    </Form>
  );
}
