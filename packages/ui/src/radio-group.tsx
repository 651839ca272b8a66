"use client";

import clsx from "clsx";
import type { ReactNode } from "react";
import {
  RadioGroup as AriaRadioGroup,
  RadioButton,
  RadioField,
} from "react-aria-components/RadioGroup";
import { Text } from "react-aria-components/Text";
import { FieldLabel, FieldNotes, type FieldProps, fieldStyle, invalidIf } from "./field";
import type { Option } from "./select";

type Choice<Value extends string = string> = Omit<Option<Value>, "label"> & { label: ReactNode };

interface RadioGroupProps<Value extends string> extends FieldProps {
  options: readonly Choice<Value>[];
  value: Value | null;
  onChange: (value: Value) => void;
  /** `swatches` shows each option's adornment alone, and keeps its label for screen readers. */
  look?: "list" | "swatches";
}

export function RadioGroup<Value extends string>({
  label,
  hint,
  error,
  className,
  options,
  value,
  onChange,
  look = "list",
}: RadioGroupProps<Value>) {
  const Choice = look === "list" ? ListedChoice : Swatch;
  return (
    <AriaRadioGroup
      value={value}
      onChange={(key) => {
        const chosen = options.find((option) => option.value === key);
        if (chosen) onChange(chosen.value);
      }}
      isInvalid={invalidIf(error)}
      orientation={look === "list" ? "vertical" : "horizontal"}
      className={clsx(fieldStyle, className)}
    >
      <FieldLabel>{label}</FieldLabel>
      <div className={look === "list" ? "flex flex-col gap-2" : "flex flex-wrap gap-1"}>
        {options.map((option) => (
          <Choice key={option.value} {...option} />
        ))}
      </div>
      <FieldNotes hint={hint} error={error} />
    </AriaRadioGroup>
  );
}

function ListedChoice({ value, label, hint }: Choice) {
  return (
    <RadioField value={value}>
      <RadioButton className="group relative flex w-fit cursor-pointer gap-3 py-1">
        <span className="group-data-focus-visible:focus-ring size-6 shrink-0 rounded-full border-2 border-line-strong bg-card transition-all group-data-selected:border-7 group-data-selected:border-primary" />
        {label}
      </RadioButton>
      {hint && (
        <Text slot="description" className="-mt-1 block ps-9 text-muted text-sm">
          {hint}
        </Text>
      )}
    </RadioField>
  );
}

function Swatch({ value, label, adornment }: Choice) {
  return (
    <RadioField value={value}>
      <RadioButton className="data-focus-visible:focus-ring relative flex cursor-pointer rounded-full border-3 border-transparent p-0.5 transition-colors hover:border-line data-selected:border-primary">
        {adornment}
        <span className="sr-only">{label}</span>
      </RadioButton>
    </RadioField>
  );
}
