import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { Control, type ControlProps } from "@/shared/access/control";

/** As many columns as the words have room for. Gaps are in pixels, so large text gets the space. */
export const SETTINGS_GRID =
  "grid grid-cols-[repeat(auto-fill,minmax(min(100%,17rem),1fr))] gap-[24px]";

interface SettingProps extends ControlProps {
  icon: LucideIcon;
  /** Its present state, under its name. */
  state?: ReactNode;
  mark?: ReactNode;
}

export function Setting({ icon: Icon, state, mark, children, ...rest }: SettingProps) {
  return (
    <Control
      {...rest}
      className="flex min-h-[96px] cursor-pointer select-none items-center gap-[16px] rounded-picture border border-line-strong bg-card px-[20px] py-[12px] text-start transition-colors aria-pressed:border-primary aria-pressed:bg-primary-soft"
    >
      <Icon size={36} strokeWidth={1.75} className="shrink-0" />
      <span className="wrap-anywhere min-w-0 grow">
        <span className="block font-semibold text-lg/tight">{children}</span>{" "}
        {state && <span className="block text-muted">{state}</span>}
      </span>
      {mark}
    </Control>
  );
}
