"use client";

import clsx from "clsx";
import { Check } from "lucide-react";
import {
  CheckboxButton,
  CheckboxField,
  type CheckboxFieldProps,
} from "react-aria-components/Checkbox";
import { FieldNotes, type FieldProps, invalidIf } from "./field";

type CheckboxProps = FieldProps & Omit<CheckboxFieldProps, "className" | "children">;

export function Checkbox({ label, hint, error, className, ...props }: CheckboxProps) {
  return (
    <CheckboxField isInvalid={invalidIf(error)} {...props} className={className}>
      <CheckboxButton className="group relative flex w-fit cursor-pointer gap-3 py-1 data-disabled:cursor-default data-disabled:opacity-50">
        {({ isSelected, isInvalid }) => (
          <>
            <span
              className={clsx(
                "group-data-focus-visible:focus-ring grid size-6 shrink-0 place-items-center rounded-sm border-2 text-card transition-colors",
                isSelected
                  ? "border-primary bg-primary"
                  : ["bg-card", isInvalid ? "border-danger" : "border-line-strong"],
              )}
            >
              {isSelected && <Check size={16} strokeWidth={3} />}
            </span>
            {label}
          </>
        )}
      </CheckboxButton>
      <div className="flex flex-col gap-1 ps-9">
        <FieldNotes hint={hint} error={error} />
      </div>
    </CheckboxField>
  );
}
