import clsx from "clsx";
import type { LucideIcon } from "lucide-react";
import { Control, type ControlProps } from "@/features/access/control";

const TONES = {
  primary: "border-transparent bg-primary text-card hover:bg-primary-strong",
  plain: "border-line-strong/50 bg-card text-ink hover:border-line-strong",
};

const SHAPES = {
  square: "flex-col gap-1 px-2 text-base sm:enlarged:px-3",
  wide: "gap-3 px-8 text-2xl max-sm:enlarged:px-4",
};

interface ActionProps extends ControlProps {
  icon?: LucideIcon;
  tone?: keyof typeof TONES;
  shape?: keyof typeof SHAPES;
}

/** A button of at least 96 px each way. */
export function Action(props: ActionProps) {
  const { icon: Icon, tone = "plain", shape = "square", className, children, ...rest } = props;
  return (
    <Control
      {...rest}
      className={clsx(
        "flex min-h-24 min-w-24 cursor-pointer select-none items-center justify-center py-2",
        "rounded-picture border text-center font-semibold leading-tight transition-colors",
        "high-contrast:border-3 high-contrast:border-ink",
        "aria-pressed:border-primary aria-pressed:bg-primary-soft aria-pressed:text-primary-strong",
        "aria-pressed:inset-ring-2 aria-pressed:inset-ring-primary aria-disabled:cursor-default",
        TONES[tone],
        SHAPES[shape],
        className,
      )}
    >
      {Icon && <Icon size={32} strokeWidth={1.75} className="shrink-0" />}
      {children}
    </Control>
  );
}
