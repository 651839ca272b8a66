import { useState } from "react";
import type { z } from "zod";

/** What has been typed into a form. Faults show after the first submit, and clear as they are fixed. */
export function useDraft<Values extends object, Parsed>(
  schema: z.ZodType<Parsed>,
  initial: Values | (() => Values),
) {
  const [values, setValues] = useState(initial);
  const [submitted, setSubmitted] = useState(false);
  const parsed = schema.safeParse(values);
  const issues = (submitted && parsed.error?.issues) || [];

  return {
    values,
    submitted,
    field: <Name extends keyof Values>(name: Name) => ({
      value: values[name],
      onChange: (value: Values[Name]) => setValues((before) => ({ ...before, [name]: value })),
      error: issues.find((issue) => issue.path[0] === name)?.message,
    }),
    submit(send: (parsed: Parsed) => void) {
      setSubmitted(true);
      if (parsed.success) send(parsed.data);
    },
  };
}

export type Draft<Values extends object> = ReturnType<typeof useDraft<Values, Values>>;

/** The checkbox that puts one item in a list, or takes it out. */
export const tickFor = <Item>(
  list: { value: readonly Item[]; onChange(items: Item[]): void },
  item: Item,
) => ({
  isSelected: list.value.includes(item),
  onChange(ticked: boolean) {
    const others = list.value.filter((other) => other !== item);
    list.onChange(ticked ? [...others, item] : others);
  },
});
