"use client";

import clsx from "clsx";
import { ChevronDown } from "lucide-react";
import { Button } from "react-aria-components/Button";
import { Select as AriaSelect, SelectValue } from "react-aria-components/Select";
import {
  controlStyle,
  FieldLabel,
  FieldNotes,
  type FieldProps,
  fieldStyle,
  invalidIf,
} from "./field";
import { type Option, OptionList } from "./option-list";

interface SelectProps<Value extends string | number> extends FieldProps {
  options: readonly Option<Value>[];
  value: Value | null;
  onChange: (value: Value) => void;
  placeholder?: string;
  isDisabled?: boolean;
}

export function Select<Value extends string | number>({
  label,
  hint,
  error,
  className,
  options,
  onChange,
  ...props
}: SelectProps<Value>) {
  return (
    <AriaSelect
      {...props}
      isInvalid={invalidIf(error)}
      onChange={(key) => {
        const chosen = options.find((option) => option.value === key);
        if (chosen) onChange(chosen.value);
      }}
      className={clsx(fieldStyle, className)}
    >
      <FieldLabel>{label}</FieldLabel>
      <Button className={clsx(controlStyle, "flex cursor-pointer items-center gap-2 text-start")}>
        <SelectValue className="flex-1 truncate data-placeholder:text-muted">
          {({ selectedText, defaultChildren }) => selectedText || defaultChildren}
        </SelectValue>
        <ChevronDown size={18} className="shrink-0 text-muted" />
      </Button>
      <FieldNotes hint={hint} error={error} />
      <OptionList options={options} />
    </AriaSelect>
  );
}
