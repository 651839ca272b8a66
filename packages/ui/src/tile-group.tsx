"use client";

import clsx from "clsx";
import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { CheckboxButton, CheckboxField } from "react-aria-components/Checkbox";
import { CheckboxGroup, type CheckboxGroupProps } from "react-aria-components/CheckboxGroup";
import { FieldNotes, invalidIf } from "./field";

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
