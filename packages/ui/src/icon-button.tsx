"use client";

import type { LucideIcon } from "lucide-react";
import { Button, type ButtonProps } from "react-aria-components/Button";
import { type ButtonLook, buttonStyle } from "./button-style";
import { withPending } from "./pending";
import { Spinner } from "./spinner";

interface IconButtonProps extends ButtonLook, Omit<ButtonProps, "className" | "children"> {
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
    <Button
      {...withPending(props)}
      aria-label={label}
      className={buttonStyle({ variant, size, className }, "icon")}
    >
      <span title={label}>{props.isPending ? <Spinner /> : <Icon size={20} />}</span>
    </Button>
  );
}
