"use client";

import { Form as AriaForm, type FormProps as AriaFormProps } from "react-aria-components/Form";

interface FormProps extends Omit<AriaFormProps, "onSubmit" | "action"> {
  /** Called only when every field is valid; otherwise focus goes to the first that is not. */
  onSubmit: () => void;
}

export function Form({ onSubmit, ...props }: FormProps) {
  return (
    <AriaForm
      // Submitted before its script has loaded, a GET form would put a password in the address.
      method="post"
      {...props}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    />
  );
}
