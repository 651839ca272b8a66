import clsx from "clsx";
import { CircleAlert, CircleCheck, Info, type LucideIcon, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { TONES, type Tone } from "./tone";

const ICONS: Partial<Record<Tone, LucideIcon>> = {
  success: CircleCheck,
  attention: TriangleAlert,
  danger: CircleAlert,
};

interface NoticeProps {
  /** A `danger` notice is announced when it appears. */
  tone?: Tone;
  title?: ReactNode;
  icon?: LucideIcon;
  action?: ReactNode;
  className?: string;
  children?: ReactNode;
}

export function Notice({ tone = "info", title, icon, action, className, children }: NoticeProps) {
  const Icon = icon ?? ICONS[tone] ?? Info;
  const { ground, text } = TONES[tone];
  return (
    <div
      role={tone === "danger" ? "alert" : undefined}
      className={clsx(
        "flex flex-wrap items-center gap-3 rounded-base px-4 py-3",
        ground,
        className,
      )}
    >
      <div className="flex min-w-0 flex-1 basis-56 gap-3">
        <Icon size={20} className={clsx("mt-0.5 shrink-0", text)} />
        <div className="wrap-anywhere min-w-0 flex-1">
          {title && <p className={clsx("font-semibold", text)}>{title}</p>}
          {children && <div className="py-0.5 text-sm">{children}</div>}
        </div>
      </div>
      {action}
    </div>
  );
}
