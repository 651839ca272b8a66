"use client";

import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { Link, type LinkProps } from "react-aria-components/Link";
import { type ButtonLook, buttonStyle } from "./button-style";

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
