"use client";

import clsx from "clsx";
import type { LucideIcon } from "lucide-react";
import type { ReactNode, Ref } from "react";
import {
  Button as AriaButton,
  type ButtonProps as AriaButtonProps,
} from "react-aria-components/Button";
import { Link, type LinkProps } from "react-aria-components/Link";
import { Spinner } from "./loading";

const VARIANTS = {
  primary: "border-transparent bg-primary text-card hover:bg-primary-strong",
  secondary: "border-line-strong/60 bg-card text-ink hover:border-line-strong hover:bg-paper",
  quiet: "border-transparent text-primary hover:bg-primary-soft",
  plain: "border-transparent text-muted hover:bg-ink/6 hover:text-ink",
  danger: "border-transparent bg-danger text-card hover:bg-danger/90",
};

const SIZES = {
  small: {
    text: "min-h-9 gap-1.5 px-3 py-1 text-sm pointer-coarse:min-h-11",
    icon: "size-9 pointer-coarse:size-11",
  },
  medium: { text: "min-h-11 gap-2 px-4 py-1.5", icon: "size-11" },
};

interface ButtonLook {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
  className?: string;
}

export function buttonStyle(
  { variant = "secondary", size = "medium", className }: ButtonLook,
  shape: "text" | "icon" = "text",
) {
  return clsx(
    "inline-flex max-w-full shrink-0 cursor-pointer items-center justify-center rounded-base border",
    "text-center font-semibold leading-tight transition-colors",
    "data-disabled:pointer-events-none data-disabled:opacity-45 aria-disabled:cursor-progress",
    VARIANTS[variant],
    SIZES[size][shape],
    className,
  );
}

/**
 * A pending button keeps its focus but ignores presses. React Aria's own `isPending` would leave an
 * announcement that points at the button, and so names nothing once a dialog or a row has gone.
 */
function withPending({ isPending, ...props }: AriaButtonProps): AriaButtonProps {
  return isPending
    ? { ...props, type: "button", "aria-disabled": true, onPress: undefined }
    : props;
}

interface ButtonProps extends ButtonLook, Omit<AriaButtonProps, "className" | "children"> {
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

interface IconButtonProps extends ButtonLook, Omit<AriaButtonProps, "className" | "children"> {
  icon: LucideIcon;
  label: string;
}

export function IconButton({
  variant = "plain",
  size,
  className,
  icon: Icon,
  label,
  ...props
}: IconButtonProps) {
  return (
    <AriaButton
      {...withPending(props)}
      aria-label={label}
      className={buttonStyle({ variant, size, className }, "icon")}
    >
      <span title={label}>{props.isPending ? <Spinner /> : <Icon size={20} />}</span>
    </AriaButton>
  );
}

interface LinkButtonProps extends ButtonLook, Omit<LinkProps, "className" | "children"> {
  href: string;
  icon?: LucideIcon;
  children: ReactNode;
}

export function LinkButton({
  variant,
  size,
  className,
  icon: Icon,
  children,
  ...props
}: LinkButtonProps) {
  return (
    <Link {...props} className={buttonStyle({ variant, size, className })}>
      {Icon && <Icon size={18} className="shrink-0" />}
      {children}
    </Link>
  );
}
