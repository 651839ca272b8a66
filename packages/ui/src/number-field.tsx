"use client";

import clsx from "clsx";
import { Minus, Plus } from "lucide-react";
import { Button } from "react-aria-components/Button";
import { Group } from "react-aria-components/Group";
import { Input } from "react-aria-components/Input";
import {
  NumberField as AriaNumberField,
  type NumberFieldProps as AriaNumberFieldProps,
} from "react-aria-components/NumberField";
import { buttonStyle } from "./button-style";
import {
  controlStyle,
  FieldLabel,
  FieldNotes,
  type FieldProps,
  fieldStyle,
  invalidIf,
} from "./field";

type NumberFieldProps = FieldProps & Omit<AriaNumberFieldProps, "className" | "children">;

const stepper = (side: string) =>
  buttonStyle({ variant: "plain", className: clsx("absolute top-0", side) }, "icon");

export function NumberField({
  label,
  hint,
  error,
  className,
  onChange,
  ...props
}: NumberFieldProps) {
  return (
    // Scrolling a long form must not change a dose.
    <AriaNumberField
      isInvalid={invalidIf(error)}
      isWheelDisabled
      {...props}
      // An emptied field goes back to its last number.
      onChange={(value) => Number.isNaN(value) || onChange?.(value)}
      className={clsx(fieldStyle, className)}
    >
      <FieldLabel>{label}</FieldLabel>
      <Group className="relative">
        <Input className={clsx(controlStyle, "px-11 text-center tabular-nums")} />
        <Button slot="decrement" className={stepper("start-0")}>
          <Minus size={18} />
        </Button>
        <Button slot="increment" className={stepper("end-0")}>
          <Plus size={18} />
        </Button>
      </Group>
      <FieldNotes hint={hint} error={error} />
    </AriaNumberField>
  );
}
