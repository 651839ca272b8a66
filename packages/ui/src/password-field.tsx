"use client";

import clsx from "clsx";
import { Eye, EyeOff } from "lucide-react";
import { useState } from "react";
import { Input } from "react-aria-components/Input";
import { TextField, type TextFieldProps } from "react-aria-components/TextField";
import { ToggleButton } from "react-aria-components/ToggleButton";
import { buttonStyle } from "./button-style";
import {
  controlStyle,
  FieldLabel,
  FieldNotes,
  type FieldProps,
  fieldStyle,
  invalidIf,
} from "./field";

import { useUiWords } from "./ui-provider";

type PasswordFieldProps = FieldProps & Omit<TextFieldProps, "className" | "children" | "type">;

export function PasswordField({ label, hint, error, className, ...props }: PasswordFieldProps) {
  const words = useUiWords();
  const [revealed, setRevealed] = useState(false);
  return (
    <TextField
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
    </TextField>
  );
}
