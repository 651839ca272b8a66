"use client";

import clsx from "clsx";
import { ChevronDown } from "lucide-react";
import { useState } from "react";
import { Button } from "react-aria-components/Button";
import { ComboBox as AriaComboBox } from "react-aria-components/ComboBox";
import { Input } from "react-aria-components/Input";
import { buttonStyle } from "./button-style";
import { useFault } from "./fault";
import {
  controlStyle,
  FieldLabel,
  FieldNotes,
  type FieldProps,
  fieldStyle,
  invalidIf,
} from "./field";
import { type Option, OptionList } from "./option-list";
import { useUiWords } from "./ui-provider";

interface ComboBoxProps extends FieldProps {
  options: readonly Option[];
  value: string;
  onChange: (value: string) => void;
  emptyMessage: string;
}

/** A select for a list that is too long to scroll: typing narrows it, and chooses nothing. */
export function ComboBox({
  label,
  hint,
  error: given,
  className,
  options,
  value,
  onChange,
  emptyMessage,
}: ComboBoxProps) {
  const words = useUiWords();
  const chosen = options.find((option) => option.value === value)?.label ?? "";
  const [typed, setTyped] = useState<string | null>(null);
  const fault = useFault(typed === null || typed === chosen ? undefined : words.unchosen);
  const error = fault.shown ?? given;
  return (
    <AriaComboBox
      value={value}
      onChange={(key) => {
        if (key === null) return;
        setTyped(null);
        if (key !== value) onChange(String(key));
      }}
      inputValue={typed ?? chosen}
      onInputChange={setTyped}
      // Or leaving the field would put the old choice back unseen, and the form would save that.
      allowsCustomValue
      validationBehavior="aria"
      isInvalid={invalidIf(error)}
      allowsEmptyCollection
      className={clsx(fieldStyle, className)}
    >
      <FieldLabel>{label}</FieldLabel>
      <div className="relative">
        <Input
          {...fault.inputProps}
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
