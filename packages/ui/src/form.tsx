"use client";

import { Form as AriaForm, type FormProps as AriaFormProps } from "react-aria-components/Form";
import { flushSync } from "react-dom";

interface FormProps extends Omit<AriaFormProps, "onSubmit" | "action"> {
  /** If this gives any field an `error`, focus goes to the first of them. */
  onSubmit: () => void;
}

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
        flushSync(onSubmit);
        form.querySelector<HTMLElement>("[aria-invalid=true]:enabled")?.focus();
      }}
    />
  );
}
