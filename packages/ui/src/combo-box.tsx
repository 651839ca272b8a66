"use client";

import clsx from "clsx";
import { ChevronDown } from "lucide-react";
import { Button } from "react-aria-components/Button";
import { ComboBox as AriaComboBox } from "react-aria-components/ComboBox";
import { Input } from "react-aria-components/Input";
import { buttonStyle } from "./button-style";
import {
  controlStyle,
  FieldLabel,
  FieldNotes,
  type FieldProps,
  fieldStyle,
  invalidIf,
} from "./field";
import { type Option, OptionList } from "./option-list";

interface ComboBoxProps extends FieldProps {
  options: readonly Option[];
  value: string;
  onChange: (value: string) => void;
  emptyMessage: string;
}

/** A select for a list that is too long to scroll: typing narrows it. It always holds a value. */
export function ComboBox({
  label,
  hint,
  error,
  className,
  options,
  value,
  onChange,
  emptyMessage,
}: ComboBoxProps) {
  return (
    <AriaComboBox
      value={value}
      onChange={(key) => key !== null && onChange(String(key))}
      isInvalid={invalidIf(error)}
      allowsEmptyCollection
      className={clsx(fieldStyle, className)}
    >
      <FieldLabel>{label}</FieldLabel>
      <div className="relative">
        <Input
          onFocus={(event) => event.target.select()}
          className={clsx(controlStyle, "truncate pe-11")}
        />
        <Button
          className={buttonStyle({ variant: "plain", className: "absolute end-0 top-0" }, "icon")}
        >
          <ChevronDown size={18} />
        </Button>
      </div>
      <FieldNotes hint={hint} error={error} />
      <OptionList options={options} emptyMessage={emptyMessage} />
    </AriaComboBox>
  );
}
