"use client";

import type { LucideIcon } from "lucide-react";
import type { ReactNode, Ref } from "react";
import {
  Button as AriaButton,
  type ButtonProps as AriaButtonProps,
} from "react-aria-components/Button";
import { type ButtonLook, buttonStyle } from "./button-style";
import { withPending } from "./pending";
import { Spinner } from "./spinner";

export interface ButtonProps extends ButtonLook, Omit<AriaButtonProps, "className" | "children"> {
  icon?: LucideIcon;
  children: ReactNode;
  ref?: Ref<HTMLButtonElement>;
}

/** While `isPending`, it keeps its focus and its label but ignores presses. */
export function Button({ variant, size, className, icon: Icon, children, ...props }: ButtonProps) {
  return (
    <AriaButton {...withPending(props)} className={buttonStyle({ variant, size, className })}>
      {props.isPending ? <Spinner /> : Icon && <Icon size={18} className="shrink-0" />}
      {children}
    </AriaButton>
  );
}
