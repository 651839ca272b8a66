"use client";

import clsx from "clsx";
import { Check } from "lucide-react";
import type { ReactNode } from "react";
import {
  CheckboxButton,
  CheckboxField,
  type CheckboxFieldProps,
} from "react-aria-components/Checkbox";
import { CheckboxGroup, type CheckboxGroupProps } from "react-aria-components/CheckboxGroup";
import { SwitchButton, SwitchField, type SwitchFieldProps } from "react-aria-components/Switch";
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

type SwitchProps = Omit<FieldProps, "error"> & Omit<SwitchFieldProps, "className" | "children">;

export function Switch({ label, hint, ...props }: SwitchProps) {
  return (
    <SwitchField {...props}>
      <SwitchButton className="group relative flex w-fit cursor-pointer gap-3 py-1 data-disabled:cursor-default data-disabled:opacity-50">
        <span className="group-data-focus-visible:focus-ring h-6 w-10 shrink-0 rounded-full border-2 border-transparent bg-line-strong transition-colors group-data-selected:bg-primary">
          <span className="block size-5 rounded-full border bg-card transition-[margin] group-data-selected:ms-4" />
        </span>
        {label}
      </SwitchButton>
      <div className="flex flex-col ps-13">
        <FieldNotes hint={hint} />
      </div>
    </SwitchField>
  );
}

interface TileGroupProps extends Omit<CheckboxGroupProps, "className" | "children"> {
  error?: string;
  /** Sets the grid's columns. */
  className?: string;
  children: ReactNode;
}

/** A gallery in which any number of tiles can be ticked. Name it with `aria-labelledby`. */
export function TileGroup({ error, className, children, ...props }: TileGroupProps) {
  return (
    <CheckboxGroup isInvalid={invalidIf(error)} {...props} className="flex flex-col gap-2">
      <div className={clsx("grid gap-3", className)}>{children}</div>
      <FieldNotes error={error} />
    </CheckboxGroup>
  );
}

interface TileProps {
  value: string;
  isDisabled?: boolean;
  /** A picture tile keeps its picture clear: it has no empty box, and its tick sits on the corner. */
  look?: "text" | "picture";
  className?: string;
  children: ReactNode;
}

export function Tile({ look = "text", className, children, ...props }: TileProps) {
  return (
    <CheckboxField {...props} className="flex min-w-0">
      <CheckboxButton
        className={clsx(
          "group data-focus-visible:focus-ring relative flex w-full cursor-pointer rounded-base border-2 bg-card transition-colors",
          "hover:border-line-strong data-disabled:pointer-events-none data-selected:border-primary data-disabled:opacity-50",
          className,
        )}
      >
        {({ isSelected }) => (
          <>
            {children}
            <span
              className={clsx(
                look === "text" ? "end-2 top-2" : ["-end-1.5 -top-1.5", !isSelected && "invisible"],
                "absolute grid size-6 place-items-center rounded-sm border-2 border-line-strong bg-card text-card transition-colors group-data-selected:border-primary group-data-selected:bg-primary",
              )}
            >
              {isSelected && <Check size={16} strokeWidth={3} />}
            </span>
          </>
        )}
      </CheckboxButton>
    </CheckboxField>
  );
}
