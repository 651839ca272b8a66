"use client";

import clsx from "clsx";
import { Minus, Plus } from "lucide-react";
import { type KeyboardEvent, useState } from "react";
import { Button } from "react-aria-components/Button";
import { Group } from "react-aria-components/Group";
import { Input } from "react-aria-components/Input";
import { TextField } from "react-aria-components/TextField";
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
import { numberIn, obeys, stepped, tidy } from "./typed-number";
import { useUiWords } from "./ui-provider";

interface NumberFieldProps extends FieldProps {
  value: number;
  /** Hears each sound number as it is typed. */
  onChange: (value: number) => void;
  minValue: number;
  maxValue: number;
  step?: number;
  /** Shows 0.8 as 80%. */
  formatOptions?: { style: "percent" };
  isReadOnly?: boolean;
}

interface Typing {
  text: string;
  /** The value when the typing began. It stands while the text is at fault. */
  before: number;
  /** What `onChange` last heard. Any other value has come from outside, and replaces the text. */
  given: number;
}

const ARROWS: Record<string, 1 | -1> = { ArrowUp: 1, ArrowDown: -1 };

/** Takes a number exactly as typed, or says why not. React Aria's drops keys, rounds and clamps. */
export function NumberField(props: NumberFieldProps) {
  const { label, hint, className, value, onChange, minValue, maxValue, step, isReadOnly } = props;
  const words = useUiWords();
  const [scale, unit] = props.formatOptions ? [100, "%"] : [1, ""];
  const scaled = (number: number) => tidy(number * scale);
  const rule = { min: scaled(minValue), max: scaled(maxValue), step: step && scaled(step) };
  const read = (text: string) => numberIn(text.replace(unit, ""));

  const [typing, setTyping] = useState<Typing | null>(null);
  if (typing && tidy(typing.given) !== tidy(value)) setTyping(null);
  const text = typing?.text ?? `${scaled(value)}${unit}`;
  const isSound = !typing || obeys(read(text), rule);
  const fault = useFault(isSound ? undefined : words.number(rule));
  const error = fault.shown ?? props.error;

  function type(typed: string): void {
    const before = typing?.before ?? value;
    const given = obeys(read(typed), rule) ? tidy(read(typed) / scale) : before;
    setTyping({ text: typed, before, given });
    if (given !== value) onChange(given);
  }

  function stepBy(by: 1 | -1): void {
    const from = Number.isNaN(read(text)) ? scaled(value) : read(text);
    const next = stepped(from, by, rule);
    if (isReadOnly || Math.sign(next - from) !== by) return;
    setTyping(null);
    onChange(tidy(next / scale));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const by = ARROWS[event.key];
    if (!by) return;
    event.preventDefault();
    stepBy(by);
  }

  const stepper = (by: 1 | -1) => (
    <Button
      excludeFromTabOrder
      aria-label={by > 0 ? words.increase(label) : words.decrease(label)}
      isDisabled={isReadOnly || (by > 0 ? read(text) >= rule.max : read(text) <= rule.min)}
      onPress={() => stepBy(by)}
      className={buttonStyle(
        { variant: "plain", className: clsx("absolute top-0", by > 0 ? "end-0" : "start-0") },
        "icon",
      )}
    >
      {by > 0 ? <Plus size={18} /> : <Minus size={18} />}
    </Button>
  );

  return (
    <TextField
      value={text}
      onChange={type}
      onBlur={() => isSound && setTyping(null)}
      isInvalid={invalidIf(error)}
      isReadOnly={isReadOnly}
      validationBehavior="aria"
      inputMode={rule.step === 1 ? "numeric" : "decimal"}
      autoComplete="off"
      className={clsx(fieldStyle, className)}
    >
      <FieldLabel>{label}</FieldLabel>
      <Group className="relative">
        <Input
          {...fault.inputProps}
          onKeyDown={onKeyDown}
          className={clsx(controlStyle, "px-11 text-center tabular-nums")}
        />
        {stepper(-1)}
        {stepper(1)}
      </Group>
      <FieldNotes hint={hint} error={error} />
    </TextField>
  );
}
