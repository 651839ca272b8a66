"use client";

import clsx from "clsx";
import { Check, ChevronDown, Search } from "lucide-react";
import { type ReactNode, type Ref, useState } from "react";
import { Button } from "react-aria-components/Button";
import { ComboBox as AriaComboBox } from "react-aria-components/ComboBox";
import { Input } from "react-aria-components/Input";
import { ListBox, ListBoxItem } from "react-aria-components/ListBox";
import { Popover } from "react-aria-components/Popover";
import { Select as AriaSelect, SelectValue } from "react-aria-components/Select";
import { Text } from "react-aria-components/Text";
import { buttonStyle } from "./button";
import {
  controlStyle,
  FieldLabel,
  FieldNotes,
  type FieldProps,
  fieldStyle,
  invalidIf,
  useFault,
} from "./field";
import { useUiWords } from "./ui-provider";

export interface Option<Value extends string | number = string> {
  value: Value;
  label: string;
  hint?: string;
  /** An icon or small picture before the label. */
  adornment?: ReactNode;
}

export const popoverStyle = "animate-fade-in overflow-auto rounded-base border bg-card shadow-soft";

export const optionStyle =
  "flex min-h-10 cursor-pointer items-center gap-2.5 rounded-md px-3 py-1.5 pointer-coarse:min-h-11 data-focus-visible:focus-ring-inset data-disabled:cursor-default data-focused:bg-primary-soft data-disabled:opacity-45";

interface OptionListProps<Value extends string | number> {
  options: readonly Option<Value>[];
  emptyMessage?: string;
}

/** The pop-up list of a select, a combo box or a search box. */
function OptionList<Value extends string | number>({
  options,
  emptyMessage,
}: OptionListProps<Value>) {
  return (
    <Popover className={clsx(popoverStyle, "w-(--trigger-width) min-w-48")}>
      <ListBox
        className="max-h-80 overflow-auto p-1.5 outline-none"
        renderEmptyState={() => <p className="px-3 py-2 text-muted">{emptyMessage}</p>}
      >
        {options.map(({ value, label, hint, adornment }) => (
          <ListBoxItem key={value} id={value} textValue={label} className={optionStyle}>
            {({ isSelected }) => (
              <>
                {adornment}
                <span className="wrap-anywhere flex min-w-0 flex-1 flex-col">
                  <Text slot="label">{label}</Text>
                  {hint && (
                    <Text slot="description" className="text-muted text-sm">
                      {hint}
                    </Text>
                  )}
                </span>
                {isSelected && <Check size={18} className="shrink-0 text-primary" />}
              </>
            )}
          </ListBoxItem>
        ))}
      </ListBox>
    </Popover>
  );
}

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

interface SearchBoxProps {
  label: string;
  query: string;
  onQueryChange: (query: string) => void;
  /** Already narrowed to the query. */
  results: readonly Option[];
  emptyMessage: string;
  onPick: (value: string) => void;
  inputRef?: Ref<HTMLInputElement>;
  className?: string;
}

export function SearchBox({
  label,
  query,
  onQueryChange,
  results,
  emptyMessage,
  onPick,
  inputRef,
  className,
}: SearchBoxProps) {
  return (
    <AriaComboBox
      aria-label={label}
      items={results}
      value={null}
      inputValue={query}
      onInputChange={onQueryChange}
      onChange={(key) => key !== null && onPick(String(key))}
      allowsEmptyCollection
      allowsCustomValue
      className={clsx("relative", className)}
    >
      <Search size={18} className="pointer-events-none absolute start-3 top-3.25 text-muted" />
      <Input
        ref={inputRef}
        placeholder={label}
        onKeyDown={(event) => {
          // Enter takes the best match, unless the arrow keys have moved to another.
          const [best] = results;
          const moved = event.currentTarget.hasAttribute("aria-activedescendant");
          if (event.key === "Enter" && query && best && !moved) onPick(best.value);
        }}
        className={clsx(controlStyle, "ps-9.5")}
      />
      <OptionList options={results} emptyMessage={emptyMessage} />
    </AriaComboBox>
  );
}
