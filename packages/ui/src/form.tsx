"use client";

import { Form as AriaForm, type FormProps as AriaFormProps } from "react-aria-components/Form";
import { flushSync } from "react-dom";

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
