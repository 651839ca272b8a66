"use client";

import clsx from "clsx";
import { Eye, EyeOff } from "lucide-react";
import { useState } from "react";
import { Input } from "react-aria-components/Input";
import { TextArea } from "react-aria-components/TextArea";
import {
  TextField as AriaTextField,
  type TextFieldProps as AriaTextFieldProps,
} from "react-aria-components/TextField";
import { ToggleButton } from "react-aria-components/ToggleButton";
import { buttonStyle } from "./button";
import {
  controlStyle,
  FieldLabel,
  FieldNotes,
  type FieldProps,
  fieldStyle,
  invalidIf,
} from "./field";
import { useUiWords } from "./ui-provider";

interface TextFieldProps extends FieldProps, Omit<AriaTextFieldProps, "className" | "children"> {
  placeholder?: string;
  /** Makes it a text area of this many lines. */
  rows?: number;
  /** For text in another language than its label. */
  writtenIn?: { lang: string; dir: "ltr" | "rtl" };
}

export function TextField({
  label,
  hint,
  error: given,
  className,
  placeholder,
  rows,
  writtenIn,
  ...props
}: TextFieldProps) {
  const words = useUiWords();
  // Half a date has an empty value, which would pass for no date.
  const [isUnfinished, setUnfinished] = useState(false);
  const error = isUnfinished ? words.unfinishedDate : given;
  return (
    <AriaTextField isInvalid={invalidIf(error)} {...props} className={clsx(fieldStyle, className)}>
      <FieldLabel>{label}</FieldLabel>
      {rows ? (
        <TextArea
          {...writtenIn}
          rows={rows}
          placeholder={placeholder}
          className={clsx(controlStyle, "py-2")}
        />
      ) : (
        <Input
          {...writtenIn}
          placeholder={placeholder}
          onInvalid={({ currentTarget }) => setUnfinished(currentTarget.validity.badInput)}
          onKeyUp={({ currentTarget }) => currentTarget.validity.badInput || setUnfinished(false)}
          onInput={() => setUnfinished(false)}
          className={controlStyle}
        />
      )}
      <FieldNotes hint={hint} error={error} />
    </AriaTextField>
  );
}

type PasswordFieldProps = FieldProps & Omit<AriaTextFieldProps, "className" | "children" | "type">;

export function PasswordField({ label, hint, error, className, ...props }: PasswordFieldProps) {
  const words = useUiWords();
  const [revealed, setRevealed] = useState(false);
  return (
    <AriaTextField
      isInvalid={invalidIf(error)}
      {...props}
      type={revealed ? "text" : "password"}
      className={clsx(fieldStyle, className)}
    >
      <FieldLabel>{label}</FieldLabel>
      <div className="relative">
        <Input autoCapitalize="none" spellCheck={false} className={clsx(controlStyle, "pe-12")} />
        <ToggleButton
          aria-label={words.showPassword}
          isSelected={revealed}
          onChange={setRevealed}
          className={buttonStyle({ variant: "plain", className: "absolute end-0 top-0" }, "icon")}
        >
          {revealed ? <EyeOff size={20} /> : <Eye size={20} />}
        </ToggleButton>
      </div>
      <FieldNotes hint={hint} error={error} />
    </AriaTextField>
  );
}
