import clsx from "clsx";
import type { LucideIcon } from "lucide-react";
import { Fitted } from "@/shared/fit/fitted";
import { Control, type ControlProps } from "./control";

const TONES = {
  primary: "border-transparent bg-primary text-card hover:bg-primary-strong",
  plain: "border-line-strong/50 bg-card text-ink hover:border-line-strong",
};

const SHAPES = {
  square:
    "min-h-target min-w-target flex-col gap-1 p-2 text-base tight:gap-0 tight:p-1 sm:enlarged:px-3",
  wide: "min-h-target min-w-target gap-3 px-8 py-2 text-2xl max-sm:enlarged:px-4 tight:px-4 tight:text-xl",
  /** For one whose size is settled from outside. Its word is made to fit. */
  fitted: "touch-none",
};

export interface ActionProps extends ControlProps {
  icon?: LucideIcon;
  tone?: keyof typeof TONES;
  shape?: keyof typeof SHAPES;
}

/** A button of at least 96 px each way, or of the target that a game's frame sets. */
export function Action(props: ActionProps) {
  const { icon: Icon, tone = "plain", shape = "square", className, children, ...rest } = props;
  const face = (
    <>
      {Icon && <Icon size={32} strokeWidth={1.75} className="shrink-0 tight:size-6" />}
      {children}
    </>
  );
  return (
    <Control
      {...rest}
      className={clsx(
        "relative flex cursor-pointer select-none items-center justify-center",
        "rounded-picture border text-center font-semibold leading-tight transition-colors",
        "high-contrast:border-3 high-contrast:border-ink",
        "aria-pressed:border-primary aria-pressed:bg-primary-soft aria-pressed:text-primary-strong",
        "aria-pressed:inset-ring-2 aria-pressed:inset-ring-primary aria-disabled:cursor-default",
        TONES[tone],
        SHAPES[shape],
        className,
      )}
    >
      {shape === "fitted" ? (
        <Fitted className="justify-center-safe absolute inset-0.5 flex flex-col items-center gap-0.5 text-base/tight">
          {face}
        </Fitted>
      ) : (
        face
      )}
    </Control>
  );
}
