"use client";

import { SwitchButton, SwitchField, type SwitchFieldProps } from "react-aria-components/Switch";
import { FieldNotes, type FieldProps } from "./field";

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
