"use client";

import { CircleAlert } from "lucide-react";
import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { FieldError } from "react-aria-components/FieldError";
import { Form as AriaForm, type FormProps as AriaFormProps } from "react-aria-components/Form";
import { Label } from "react-aria-components/Label";
import { Text } from "react-aria-components/Text";
import { flushSync } from "react-dom";

export interface FieldProps {
  label: string;
  hint?: ReactNode;
  /** Shown under the field, which it marks as invalid. */
  error?: string;
  className?: string;
}

export const fieldStyle = "flex min-w-0 flex-col gap-1.5";

export const controlStyle =
  "min-h-11 w-full min-w-0 rounded-base border border-line-strong bg-card px-3 text-ink transition-colors placeholder:text-muted focus:border-primary focus:ring-1 focus:ring-primary disabled:opacity-50 data-invalid:border-danger data-invalid:ring-danger";

/** Leaves validity to the field's own rules unless an error is handed in. */
export const invalidIf = (error: string | undefined) => (error ? true : undefined);

export function FieldLabel({ children }: { children: ReactNode }) {
  return <Label className="w-fit font-semibold text-sm">{children}</Label>;
}

export function FieldNotes({ hint, error }: Pick<FieldProps, "hint" | "error">) {
  return (
    <>
      {hint && (
        <Text slot="description" className="text-muted text-sm">
          {hint}
        </Text>
      )}
      <FieldError className="flex gap-1.5 font-medium text-danger text-sm">
        {({ validationErrors }) => (
          <>
            <CircleAlert size={16} className="mt-0.5 shrink-0" />
            {error ?? validationErrors.join(" ")}
          </>
        )}
      </FieldError>
    </>
  );
}

/**
 * For text that a field cannot turn into a value. The fault stops its `Form` from submitting, and
 * shows from then or from when the field is left, so that half a number is never told off.
 */
export function useFault(fault: string | undefined) {
  const ref = useRef<HTMLInputElement>(null);
  const [isShown, setShown] = useState(false);
  if (isShown && !fault) setShown(false);
  useLayoutEffect(() => ref.current?.setCustomValidity(fault ?? ""), [fault]);
  const show = () => setShown(true);
  return { shown: isShown ? fault : undefined, inputProps: { ref, onBlur: show, onInvalid: show } };
}

interface FormProps extends Omit<AriaFormProps, "onSubmit" | "action"> {
  /** Not called while a field holds text that it cannot read. */
  onSubmit: () => void;
}

/** After a submit, the first field that has an error is unfolded and takes the focus. */
export function Form({ onSubmit, ...props }: FormProps) {
  return (
    <AriaForm
      // Submitted before its script has loaded, a GET form would put a password in the address.
      method="post"
      validationBehavior="aria"
      {...props}
      onSubmit={(event) => {
        event.preventDefault();
        const form = event.currentTarget;
        flushSync(() => form.checkValidity() && onSubmit());
        const field = form.querySelector<HTMLElement>("[aria-invalid=true]:enabled");
        // As a browser does before it scrolls to a match, and a `Disclosure` opens for it.
        field?.closest("[hidden]")?.dispatchEvent(new Event("beforematch"));
        field?.focus();
      }}
    />
  );
}
