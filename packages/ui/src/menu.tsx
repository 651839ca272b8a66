"use client";

import clsx from "clsx";
import { Ellipsis, type LucideIcon } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import {
  Menu as AriaMenu,
  MenuItem as AriaMenuItem,
  type MenuItemProps as AriaMenuItemProps,
  MenuTrigger,
} from "react-aria-components/Menu";
import { Popover } from "react-aria-components/Popover";
import { IconButton } from "./button";
import { optionStyle, popoverStyle } from "./select";

interface MenuProps {
  /** The button that opens the menu and gives it its name. */
  trigger: ReactElement;
  header?: ReactNode;
  children: ReactNode;
}

export function Menu({ trigger, header, children }: MenuProps) {
  return (
    <MenuTrigger>
      {trigger}
      <Popover placement="bottom end" className={clsx(popoverStyle, "min-w-52 max-w-80")}>
        {header && <div className="border-b px-4 py-3">{header}</div>}
        <AriaMenu className="p-1.5 outline-none">{children}</AriaMenu>
      </Popover>
    </MenuTrigger>
  );
}

interface ActionsMenuProps {
  label: string;
  size?: "small";
  isPending?: boolean;
  children: ReactNode;
}

/** What can be done to one thing, behind three dots. */
export function ActionsMenu({ children, ...button }: ActionsMenuProps) {
  return <Menu trigger={<IconButton icon={Ellipsis} {...button} />}>{children}</Menu>;
}

interface MenuItemProps extends Omit<AriaMenuItemProps, "className" | "children"> {
  icon: LucideIcon;
  danger?: boolean;
  children: string;
}

export function MenuItem({ icon: Icon, danger, children, ...props }: MenuItemProps) {
  return (
    <AriaMenuItem
      {...props}
      textValue={children}
      className={clsx(optionStyle, danger && "text-danger")}
    >
      <Icon size={18} className={clsx("shrink-0", !danger && "text-muted")} />
      {children}
    </AriaMenuItem>
  );
}
