import { Button, Form, useToast } from "@playpath/ui";
import {
  type QueryFilters,
  type UseMutationOptions,
  useMutation,
  useQueryClient,
} from "@tanstack/react-query";
import { useTranslations } from "next-intl";
import { type ComponentProps, type ReactNode, useState } from "react";
import type { z } from "zod";
import { FailureNotice, useFailureToast } from "@/shared/staff-pages/load-states";

/** What has been typed into a form. Faults show after the first submit, and clear as they are fixed. */
export function useDraft<Values extends object, Parsed>(
  schema: z.ZodType<Parsed>,
  initial: Values | (() => Values),
) {
  const [values, setValues] = useState(initial);
  const [submitted, setSubmitted] = useState(false);
  const parsed = schema.safeParse(values);
  const issues = (submitted && parsed.error?.issues) || [];
  function submit(send: (parsed: Parsed) => void) {
    setSubmitted(true);
    if (parsed.success) send(parsed.data);
  }
  return {
    values,
    submitted,
    field: <Name extends keyof Values>(name: Name) => ({
      value: values[name],
      onChange: (value: Values[Name]) => setValues((before) => ({ ...before, [name]: value })),
      error: issues.find((issue) => issue.path[0] === name)?.message,
    }),
    submit,
    /** The props of a form that sends the draft just as it is parsed. */
    sentTo: (saving: Saving & { mutate(parsed: Parsed): void }) => ({
      saving,
      onSubmit: () => submit(saving.mutate),
    }),
  };
}

export type Draft<Values extends object> = ReturnType<typeof useDraft<Values, Values>>;

/** The checkbox that puts one item in a list, or takes it out. */
export const tickFor = <Item,>(
  list: { value: readonly Item[]; onChange(items: Item[]): void },
  item: Item,
) => ({
  isSelected: list.value.includes(item),
  onChange(ticked: boolean) {
    const others = list.value.filter((other) => other !== item);
    list.onChange(ticked ? [...others, item] : others);
  },
});

/** The options of a field whose every choice has a name and a hint. */
export const described = <Value,>(
  values: readonly Value[],
  wordFor: (value: Value, part: "name" | "hint") => string,
) =>
  values.map((value) => ({ value, label: wordFor(value, "name"), hint: wordFor(value, "hint") }));

/** How a change is getting on. A mutation is one. */
export interface Saving {
  isPending: boolean;
  error: unknown;
}

/** Says that something is done, and offers Undo if it is given a way to take it back. */
export function useUndoToast() {
  const t = useTranslations("common");
  const toast = useToast();
  return (message: string, undo?: (() => unknown) | null) =>
    toast({ message, action: undo ? { label: t("undo"), run: async () => undo() } : undefined });
}

/** A tRPC mutation, such as `useTRPC().learners.edit`. */
interface Procedure<Input, Answer, Failure> {
  mutationOptions(): UseMutationOptions<Answer, Failure, Input>;
}

interface SaveOptions<Input, Answer> extends Pick<UseMutationOptions, "meta" | "scope" | "gcTime"> {
  /** The toast that says it is done. */
  done?: string | ((answer: Answer, sent: Input) => string);
  /** What to send to the same procedure to take it back. The toast then offers Undo. */
  undo?(answer: Answer, sent: Input): Input | undefined;
  onSuccess?(answer: Answer, sent: Input): unknown;
  onError?(error: unknown, sent: Input): unknown;
  /** From `useSharedEdit`, which explains a colleague's change in its own notice. */
  edit?: { onError(error: unknown): unknown; unexplained(error: unknown): unknown };
  /** The page is about to go, so a change that has succeeded must not be offered again. */
  staysPending?: boolean;
}

/** A change whose failure shows in its form. The page is refreshed after every change. */
export function useSave<Input, Answer, Failure>(
  procedure: Procedure<Input, Answer, Failure>,
  options: NoInfer<SaveOptions<Input, Answer>> = {},
) {
  const { done, undo, onSuccess, edit, onError = edit?.onError, staysPending, ...rest } = options;
  const toast = useUndoToast();
  const undoing = useMutation({ ...procedure.mutationOptions(), onError });
  const { mutate, isPending, isSuccess, error, data, variables } = useMutation({
    ...procedure.mutationOptions(),
    ...rest,
    onError,
    onSuccess(answer, sent) {
      const back = undo?.(answer, sent);
      const message = typeof done === "function" ? done(answer, sent) : done;
      if (message) toast(message, back ? () => undoing.mutateAsync(back) : null);
      return onSuccess?.(answer, sent);
    },
  });
  return {
    mutate,
    data,
    /** What was last sent. */
    variables,
    isSuccess,
    isPending: isPending || (staysPending === true && isSuccess),
    error: edit ? edit.unexplained(error) : error,
  };
}

/** A change made by one press. It has no form, so its failure is a toast too. */
export function useAction<Input, Answer, Failure>(
  procedure: Procedure<Input, Answer, Failure>,
  options?: NoInfer<SaveOptions<Input, Answer>>,
) {
  return useSave(procedure, { onError: useFailureToast(), ...options });
}

/** From `useAction`. */
type Action<Input> = { isPending: boolean; mutate(input: Input): void };

/** The props of a button that makes one change at a press, and waits for it. */
export const pressTo = <Input,>(action: Action<Input>, input: NoInfer<Input>) => ({
  isPending: action.isPending,
  onPress: () => action.mutate(input),
});

interface ActionButtonProps<Input> extends ComponentProps<typeof Button> {
  action: Action<Input>;
  input: NoInfer<Input>;
}

export function ActionButton<Input>({ action, input, ...button }: ActionButtonProps<Input>) {
  return <Button {...button} {...pressTo(action, input)} />;
}

interface StackedFormProps {
  /** Where it is not Save. */
  submitLabel?: string;
  saving: Saving;
  onSubmit(): void;
  /** The submit button's look, where it is not the usual. */
  button?: Pick<ComponentProps<typeof Button>, "variant" | "icon" | "className">;
  children: ReactNode;
}

/** A form in a page: its fields one above another, why it failed, and its button. */
export function StackedForm({ submitLabel, saving, onSubmit, button, children }: StackedFormProps) {
  const t = useTranslations("common");
  return (
    <Form onSubmit={() => saving.isPending || onSubmit()} className="flex flex-col gap-4">
      {children}
      <FailureNotice error={saving.error} />
      <Button type="submit" variant="primary" {...button} isPending={saving.isPending}>
        {submitLabel ?? t("save")}
      </Button>
    </Form>
  );
}

/** An `onError`. The usual cause is a colleague's change, which the next try must start from. */
export function useToastAndRefetch(stale: QueryFilters) {
  const queries = useQueryClient();
  const showFailure = useFailureToast();
  return (error: unknown) => {
    showFailure(error);
    queries.invalidateQueries(stale);
  };
}
