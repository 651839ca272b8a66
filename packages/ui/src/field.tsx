"use client";

import { CircleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { FieldError } from "react-aria-components/FieldError";
import { Label } from "react-aria-components/Label";
import { Text } from "react-aria-components/Text";

export interface FieldProps {
  label: string;
  hint?: ReactNode;
  /** Shown under the field, which it marks as invalid. */
  error?: string;
  className?: string;
}

export const fieldStyle = "flex min-w-0 flex-col gap-1.5";

export const controlStyle =
  "min-h-11 w-full min-w-0 rounded-base border border-line-strong bg-card px-3 text-ink transition-colors placeholder:text-muted focus:border-primary focus:ring-1 focus:ring-primary disabled:opacity-50 data-invalid:border-danger data-invalid:ring-danger";

/** Leaves validity to the field's own rules unless an error is handed in. */
export const invalidIf = (error: string | undefined) => (error ? true : undefined);

export function FieldLabel({ children }: { children: ReactNode }) {
  return <Label className="w-fit font-semibold text-sm">{children}</Label>;
}

export function FieldNotes({ hint, error }: Pick<FieldProps, "hint" | "error">) {
  return (
    <>
      {hint && (
        <Text slot="description" className="text-muted text-sm">
          {hint}
        </Text>
      )}
      <FieldError className="flex gap-1.5 font-medium text-danger text-sm">
        {({ validationErrors }) => (
          <>
            <CircleAlert size={16} className="mt-0.5 shrink-0" />
            {error ?? validationErrors.join(" ")}
          </>
        )}
      </FieldError>
    </>
  );
}
